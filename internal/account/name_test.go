package account_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/refusal"
)

func TestOrdinaryNamesAreTaken(t *testing.T) {
	for _, name := range []string{
		"ada", "Ada.L_2-x", "José", "Nguyễn", "Вера", "田中", "민준", "लड़कों", "ကျော်",
		"42", "guests", "botany", strings.Repeat("a", 20),
	} {
		got, err := account.CheckName(" @" + name + " ")
		require.NoError(t, err)
		assert.Equal(t, name, got)
	}
}

func TestUnfitNamesAreRefused(t *testing.T) {
	for _, name := range []string{
		"", "@", "Hard bot", "a,b", "-ada", "ada\x1b[0m", "ada\u202e", "a\u200bda", "\u3164", "😀",
		"x\u0316\u0316\u0316\u0316",
		strings.Repeat("a", 21), strings.Repeat("田", 11), "a" + strings.Repeat("\u1161", 100),
		"me", "OPEN", "B0T", "уou", "Guest-12ab34",
	} {
		_, err := account.CheckName(name)
		assert.True(t, refusal.Is(err, refusal.BadRequest), "%q", name)
	}
}

func TestAnSSHUserNameIsCleanedUp(t *testing.T) {
	for user, want := range map[string]string{
		"ada": "ada-2", "Ada Lovelace": "AdaLovelace-2", "ａｄａ": "ada-2", "-a\x00da\n": "ada-2",
		"": "player-2", "guest": "player-2", "guest-abc": "player-2",
		strings.Repeat("a", 99): strings.Repeat("a", 18) + "-2",
	} {
		assert.Equal(t, want, account.NameFrom(user, 2), "%q", user)
	}
}

func FuzzName(f *testing.F) {
	for _, typed := range []string{"ada", "e\u200b\u0301", "a" + strings.Repeat("\u1161", 100), "\xff", "b\u200bot"} {
		f.Add(typed, uint16(1))
	}
	f.Fuzz(func(t *testing.T, typed string, number uint16) {
		name := account.NameFrom(typed, int(number))
		checked, err := account.CheckName(name)
		require.NoError(t, err)
		assert.Equal(t, name, checked)
		assert.NotEqual(t, account.NameFrom(typed, 2), account.NameFrom(typed, 3), "or no free name would ever be found")

		if name, err := account.CheckName(typed); err == nil {
			assert.False(t, strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.C, unicode.Z) }))
		}
	})
}
