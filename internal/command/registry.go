package command

import (
	"slices"
	"strings"
)

// Topic is a heading of the help.
type Topic string

// The topics.
const (
	TopicFinding     Topic = "Find a game"
	TopicTable       Topic = "At a table"
	TopicReview      Topic = "Learn from a game"
	TopicPuzzles     Topic = "Puzzles"
	TopicTournaments Topic = "Tournaments"
	TopicLists       Topic = "Look around"
	TopicAccount     Topic = "Your account"
	TopicAdmin       Topic = "For admins"
)

// registry is the table of commands. Its topics and commands are in the order in which the help lists them.
type registry struct {
	topics   []Topic
	commands []Command
}

var registered = newRegistry()

func newRegistry() *registry {
	r := &registry{}
	r.add(TopicFinding, findingCommands())
	r.add(TopicTable, tableCommands())
	r.add(TopicReview, reviewCommands())
	r.add(TopicPuzzles, puzzleCommands())
	r.add(TopicTournaments, tournamentCommands())
	// Help is handed the registry, since referring to the package's variable would be an initialization cycle.
	r.add(TopicLists, append(listCommands(), helpCommand(r)))
	r.add(TopicAccount, accountCommands())
	r.add(TopicAdmin, adminCommands())
	return r
}

func (r *registry) add(topic Topic, commands []Command) {
	r.topics = append(r.topics, topic)
	for _, c := range commands {
		c.Topic = topic
		r.commands = append(r.commands, c)
	}
}

// All lists the commands.
func All() []Command { return slices.Clone(registered.commands) }

// Find looks a command up by its name, in any letter case.
func Find(name string) (Command, bool) { return registered.find(name) }

// IsGroup reports whether a word begins commands of two words, such as "tournament new".
func IsGroup(word string) bool { return len(registered.group(word)) > 0 }

func (r *registry) find(typed string) (Command, bool) {
	name := strings.Join(strings.Fields(typed), "_")
	i := slices.IndexFunc(r.commands, func(c Command) bool { return strings.EqualFold(c.Name, name) })
	if i < 0 {
		return Command{}, false
	}
	return r.commands[i], true
}

// group lists the commands of two words that begin with a given word.
func (r *registry) group(first string) (group []Command) {
	prefix := strings.ToLower(first) + "_"
	for _, c := range r.commands {
		if strings.HasPrefix(c.Name, prefix) {
			group = append(group, c)
		}
	}
	return group
}

// secondWords lists what may follow the first word of a group.
func secondWords(first string) string {
	var words []string
	for _, c := range registered.group(first) {
		_, word, _ := strings.Cut(c.Name, "_")
		words = append(words, word)
	}
	return strings.Join(words, ", ")
}
