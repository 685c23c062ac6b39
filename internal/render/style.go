package render

import "strings"

// Style is how a cell looks. The zero Style is the terminal's own.
type Style struct {
	FG, BG Colour
	Attr   Attr
}

// Attr is a set of text attributes.
type Attr uint8

// The attributes.
const (
	Bold Attr = 1 << iota
	Faint
	Underline
	Reverse
)

// attrCodes has the SGR code of each attribute, in the order of their bits.
const attrCodes = "1247"

const resetStyle = "\x1b[m"

// Render returns text that is in this style, and that ends in the terminal's own.
func (s Style) Render(text string) string {
	if s == (Style{}) || text == "" {
		return text
	}
	return string(s.AppendChange(make([]byte, 0, 48), Style{})) + text + resetStyle
}

// OnBlank leaves out the parts of the style that can't be seen on a space, so that spaces that look alike are equal.
func (s Style) OnBlank() Style {
	if s.Attr&(Reverse|Underline) != 0 {
		return s
	}
	return Style{BG: s.BG}
}

// AppendChange appends the SGR sequence that leads to this style from another, if the two differ.
func (s Style) AppendChange(b []byte, from Style) []byte {
	if s == from {
		return b
	}
	if s == (Style{}) {
		return append(b, resetStyle...)
	}
	b = append(b, "\x1b["...)
	if from.Attr&^s.Attr != 0 { // A VT100 can only turn off all attributes at once.
		b, from = append(b, "0;"...), Style{}
	}
	for bit := range len(attrCodes) {
		if (s.Attr&^from.Attr)>>bit&1 == 1 {
			b = append(b, attrCodes[bit], ';')
		}
	}
	if s.FG != from.FG {
		b = s.FG.appendSGR(b, foreground)
	}
	if s.BG != from.BG {
		b = s.BG.appendSGR(b, background)
	}
	b[len(b)-1] = 'm'
	return b
}

// sgrLength measures the SGR sequence that a text starts with. It is 0 if the text starts with anything else.
func sgrLength(text string) int {
	if !strings.HasPrefix(text, "\x1b[") {
		return 0
	}
	for i := 2; i < len(text); i++ {
		if text[i] == 'm' {
			return i + 1
		}
		if text[i] < '0' || text[i] > ';' {
			break
		}
	}
	return 0
}

// apply changes the style as a whole SGR sequence says. It ignores the attributes that a Style doesn't have.
func (s *Style) apply(sequence string) {
	parameters := sgrParameters(sequence[len("\x1b["):])
	for parameters != "" {
		code := parameters.next()
		switch {
		case code == 0:
			*s = Style{}
		case code < 10:
			if bit := strings.IndexByte(attrCodes, '0'+byte(code)); bit >= 0 {
				s.Attr |= 1 << bit
			}
		case code == 22:
			s.Attr &^= Bold | Faint
		case code == 24:
			s.Attr &^= Underline
		case code == 27:
			s.Attr &^= Reverse
		case code/10*10 == foreground || code/10*10 == foreground+brightOffset:
			s.FG = parameters.colour(code - foreground)
		case code/10*10 == background || code/10*10 == background+brightOffset:
			s.BG = parameters.colour(code - background)
		}
	}
}

// sgrParameters is the unread part of an SGR sequence, with its final letter.
type sgrParameters string

// next reads a number and the character that ends it. A missing number is 0.
func (p *sgrParameters) next() (number int) {
	text := *p
	for i := range len(text) {
		if text[i] > '9' {
			*p = text[i+1:]
			break
		}
		number = number*10 + int(text[i]-'0')
	}
	return number
}

// colour reads the rest of a colour, given how far its code is from the first code of its layer.
func (p *sgrParameters) colour(offset int) Colour {
	switch {
	case offset >= brightOffset:
		return Basic(uint8(offset - brightOffset + 8))
	case offset < extendedOffset:
		return Basic(uint8(offset))
	case offset == defaultOffset:
		return 0
	}
	mode := p.next()
	if mode == indexedMode {
		return Indexed(uint8(p.next()))
	}
	red, green, blue := p.next(), p.next(), p.next()
	return RGB(uint32(red<<16 | green<<8 | blue))
}
