package access

import (
	"errors"
	"regexp"
)

// A file that lacks its final newline gets the next key on the same line, as after "cat a.pub b.pub".
var (
	keyStart         = regexp.MustCompile(keyStartPattern)
	keyJoinedToAWord = regexp.MustCompile(`^#.*\w` + keyStartPattern)

	errSecondKey    = errors.New("there are two keys on this line; put a line break between them")
	errKeyInComment = errors.New("a key is joined to the end of this comment; put a line break before it")
)

// keyStartPattern matches a key's type and the first characters of its base64, which are the same in every key.
const keyStartPattern = `(?:ssh|ecdsa)-[\w@.-]+\s+AAAA`
