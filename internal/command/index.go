package command

import (
	"slices"
	"strings"
)

// index is every command, in the order of the help.
type index struct{ commands []Command }

var known = newIndex()

// newIndex hands help the index, since a command that named known would be an initialisation cycle.
func newIndex() *index {
	x := &index{}
	x.commands = slices.Concat(findingCommands(), tableCommands(), tournamentCommands(), listCommands(), []Command{helpCommand(x)},
		accountCommands(), tokenCommands(), adminCommands())
	return x
}

// All lists the commands.
func All() []Command { return slices.Clone(known.commands) }

// Find looks a command up by its name, in any letter case.
func Find(name string) (Command, bool) { return known.find(name) }

// IsGroup reports whether a word begins commands of two words, such as "tournament new".
func IsGroup(word string) bool { return len(known.group(word)) > 0 }

func (x *index) find(typed string) (Command, bool) {
	name := strings.Join(strings.Fields(typed), "_")
	i := slices.IndexFunc(x.commands, func(c Command) bool { return strings.EqualFold(c.Name, name) })
	if i < 0 {
		return Command{}, false
	}
	return x.commands[i], true
}

func (x *index) group(first string) (group []Command) {
	prefix := strings.ToLower(first) + "_"
	for _, c := range x.commands {
		if strings.HasPrefix(c.Name, prefix) {
			group = append(group, c)
		}
	}
	return group
}

// secondWords lists what may follow the first word of a group.
func secondWords(first string) string {
	var words []string
	for _, c := range known.group(first) {
		_, word, _ := strings.Cut(c.Name, "_")
		words = append(words, word)
	}
	return strings.Join(words, ", ")
}
