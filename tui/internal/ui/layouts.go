package ui

import (
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

// layouts pairs the letters and digits of other alphabets with what the same keys type on a US keyboard.
// Where the layouts of one alphabet differ, the most used one is listed.
var layouts = []struct{ typed, latin string }{
	{"йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."}, // Russian
	{"іїєў", "s]'o"}, // Ukrainian and Belarusian, where they differ from it
	{"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},             // Greek
	{"קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."},         // Hebrew
	{"ضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوز", "qwertyuiop[]asdfghjkl;'zxcvnm,."}, // Arabic
	{"یذ", "db"}, // Persian, where it adds to that
	{"٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹؟", "01234567890123456789?"},           // the digits of both
	{"ქწერტყუიოპასდფგჰჯკლზხცვბნმ", "qwertyuiopasdfghjklzxcvbnm"}, // Georgian
	{"ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", "qwertyuiopasdfghjklzxcvbnm"}, // Thai
	{"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"}, // Korean
	{"ı", "i"}, // Turkish
}

var latinOf = func() map[rune]rune {
	latin := map[rune]rune{}
	for _, layout := range layouts {
		for i, typed := range []rune(layout.typed) {
			latin[typed] = rune(layout.latin[i])
		}
	}
	return latin
}()

// AsShortcut returns what a key would have been on a US keyboard without caps lock, and whether that is different.
func AsShortcut(k tea.KeyPressMsg) (shortcut tea.KeyPressMsg, differs bool) {
	if k.Text == "" {
		// Some terminals report ctrl with a letter of any alphabet.
		shortcut = k
		shortcut.Code = latin(k.Code)
		return shortcut, shortcut.Code != k.Code
	}
	typed, length := utf8.DecodeRuneInString(k.Text)
	code := latin(typed)
	if length < len(k.Text) || code == typed {
		return k, false
	}
	return tea.KeyPressMsg{Code: code, Text: string(code)}, true
}

// latin returns the ASCII character that another stands for, or else that other one.
func latin(typed rune) rune {
	if typed > unicode.MaxRune {
		return typed // It is the code of a key such as an arrow.
	}
	r := unicode.ToLower(typed)
	if same, ok := latinOf[r]; ok {
		return same
	}
	// Chinese and Japanese input methods type Latin letters, digits and punctuation at double width.
	if narrow := width.LookupRune(r).Narrow(); narrow != 0 {
		r = narrow
	}
	if r > unicode.MaxASCII {
		return typed
	}
	return r
}
