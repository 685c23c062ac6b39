package ui

import (
	"testing"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
)

func TestEveryLayoutPairsAllItsKeys(t *testing.T) {
	keys := 0
	for _, layout := range layouts {
		assert.Len(t, layout.latin, utf8.RuneCountInString(layout.typed), layout.typed)
		keys += len(layout.latin)
	}
	assert.Len(t, latinOf, keys, "a character is listed twice")
}

func TestAKeyAsAShortcut(t *testing.T) {
	for typed, want := range map[string]string{
		"Y": "y", "н": "y", "Н": "y", "Υ": "y", "ט": "y", "غ": "y", "ყ": "y", "ั": "y", "ㅛ": "y", "Ｙ": "y",
		"İ": "i", "ı": "i", "／": "/", "４": "4", "٤": "4",
		"y": "y", "É": "É", "日": "日", "カ": "カ", "👍🏽": "👍🏽",
	} {
		shortcut, differs := AsShortcut(tea.KeyPressMsg{Text: typed})
		assert.Equal(t, want, shortcut.String())
		assert.Equal(t, want != typed, differs, typed)
	}
	shortcut, _ := AsShortcut(tea.KeyPressMsg{Code: 'с', Mod: tea.ModCtrl})
	assert.Equal(t, "ctrl+c", shortcut.String())
}
