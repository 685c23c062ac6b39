package home

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPassIsReadAsPeoplePasteIt(t *testing.T) {
	for typed, want := range map[string]pass{
		" k7qx 2mrd ":                              {table: "K7QX2MRD"},
		"WATCH k7qx2mrd":                           {table: "K7QX2MRD", watch: true},
		"ssh -t host tournament show K7QX2MRD":     {table: "K7QX2MRD", watch: true},
		"K7QX2MRD abc":                             {table: "K7QX2MRD", secret: "ABC"},
		`ssh -t host join \ K7QX2MRD \ secret=ABC`: {table: "K7QX2MRD", secret: "ABC"},
	} {
		assert.Equal(t, want, readPass(typed), typed)
	}
}

func FuzzReadPass(f *testing.F) {
	f.Add("ssh -t play.example.com ")
	f.Add("watch 日本 secret=\\")
	f.Fuzz(func(t *testing.T, before string) {
		readPass(before)
		assert.Equal(t, pass{table: "K7QX2MRD", secret: "ABC"}, readPass(before+" join K7QX2MRD secret=ABC"))
	})
}
