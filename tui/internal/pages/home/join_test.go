package home

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACodeIsReadAsPeoplePasteIt(t *testing.T) {
	for typed, want := range map[string]joinRequest{
		" k7qx 2mrd ":                              {code: "K7QX2MRD"},
		"WATCH k7qx2mrd":                           {code: "K7QX2MRD", watch: true},
		"ssh -t host tournament show K7QX2MRD":     {code: "K7QX2MRD", watch: true},
		"K7QX2MRD abc":                             {code: "K7QX2MRD", secret: "ABC"},
		`ssh -t host join \ K7QX2MRD \ secret=ABC`: {code: "K7QX2MRD", secret: "ABC"},
	} {
		assert.Equal(t, want, parseJoinRequest(typed), typed)
	}
}

func FuzzParseJoinRequest(f *testing.F) {
	f.Add("ssh -t play.example.com ")
	f.Add("watch 日本 secret=\\")
	f.Fuzz(func(t *testing.T, before string) {
		parseJoinRequest(before)
		assert.Equal(t, joinRequest{code: "K7QX2MRD", secret: "ABC"}, parseJoinRequest(before+" join K7QX2MRD secret=ABC"))
	})
}
