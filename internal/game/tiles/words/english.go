package words

import (
	"compress/gzip"
	_ "embed"
	"io"
	"strings"
	"sync"
)

//go:generate sh generate.sh

//go:embed english.txt.gz
var packedEnglish string

// English is the built-in list, which is unpacked when first used. NOTICE credits its sources.
func English() *List { return &List{index: unpackedEnglish} }

var unpackedEnglish = sync.OnceValue(unpackEnglish)

func unpackEnglish() *index {
	lines := strings.Fields(mustUnpack(packedEnglish))
	ranks := make([]Rank, len(lines))
	for i, line := range lines {
		ranks[i] = obscure
		if word, digit, ranked := strings.Cut(line, ","); ranked {
			lines[i], ranks[i] = word, Rank(digit[0]-'0')
		}
	}
	return newIndex(lines, func(i int) Rank { return ranks[i] })
}

// mustUnpack decompresses the embedded list. It panics only if the program was built from a damaged file.
func mustUnpack(packed string) string {
	var text strings.Builder
	reader, err := gzip.NewReader(strings.NewReader(packed))
	if err == nil {
		_, err = io.Copy(&text, reader)
	}
	if err != nil {
		panic("the built-in word list is damaged: " + err.Error())
	}
	return text.String()
}
