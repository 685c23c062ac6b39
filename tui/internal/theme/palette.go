package theme

import "github.com/charmbracelet/x/ansi"

// setColours fills in the theme's colours. Each call of Pick lists the dark, the light and the colour-blind variant.
// The colour-blind ones follow Okabe and Ito's palette, and never set red against green.
func (t *Theme) setColours() {
	t.Faint = t.Pick(RGB(0x8a8fa3, ansi.White), RGB(0x6b7080, ansi.BrightBlack), RGB(0x9a9fb0, ansi.White))
	t.Border = t.Pick(RGB(0x4b5068, ansi.BrightBlack), RGB(0xb4b8c8, ansi.BrightBlack), RGB(0x5a5f73, ansi.BrightBlack))
	t.Accent = t.Pick(RGB(0xb794ff, ansi.BrightMagenta), RGB(0x7a3fd6, ansi.Magenta), RGB(0xf0e442, ansi.BrightYellow))
	t.Good = t.Pick(RGB(0x5fd7a0, ansi.BrightGreen), RGB(0x12804a, ansi.Green), RGB(0x56b4e9, ansi.BrightCyan))
	t.Bad = t.Pick(RGB(0xff6b7a, ansi.BrightRed), RGB(0xc8283c, ansi.Red), RGB(0xff8a3d, ansi.BrightRed))
	t.Gold = t.Pick(RGB(0xffd54f, ansi.BrightYellow), RGB(0xa86a00, ansi.Yellow), RGB(0xffa51f, ansi.Yellow))
	t.OnAccent = t.Pick(RGB(0x14141c, ansi.Black), RGB(0xffffff, ansi.BrightWhite), RGB(0x14141c, ansi.Black))

	t.Cursor = t.Pick(RGB(0x9d7fea, ansi.Magenta), RGB(0x9d7fea, ansi.Magenta), RGB(0xcc79a7, ansi.Magenta))
	t.Selection = t.Pick(RGB(0x4a90d9, ansi.Blue), RGB(0x4a90d9, ansi.Blue), RGB(0x0072b2, ansi.BrightBlue))
	t.Target = t.Pick(RGB(0x549c6b, ansi.Cyan), RGB(0x549c6b, ansi.Cyan), RGB(0x3a9ad0, ansi.Green))
	t.Premove = t.Pick(RGB(0xc2609a, ansi.Magenta), RGB(0xc2609a, ansi.Magenta), RGB(0x8a6fc2, ansi.Magenta))
	t.LastMove = t.Pick(RGB(0x9e9430, ansi.BrightBlack), RGB(0x9e9430, ansi.BrightBlack), RGB(0xa39a2c, ansi.Yellow))
	t.Alarm = t.Pick(RGB(0xdc4b4b, ansi.Red), RGB(0xe25555, ansi.Red), RGB(0xd55e00, ansi.Red))
	t.Win = t.Pick(RGB(0x35a86b, ansi.Green), RGB(0x45b87a, ansi.Green), RGB(0x009e73, ansi.Green))

	t.seats = [...]Colour{
		t.Pick(RGB(0xff5f6d, ansi.BrightRed), RGB(0xd62829, ansi.Red), RGB(0xffa51f, ansi.BrightYellow)),
		t.Pick(RGB(0x4fc3f7, ansi.BrightCyan), RGB(0x1269c7, ansi.Blue), RGB(0x56b4e9, ansi.BrightCyan)),
		t.Pick(RGB(0xffd54f, ansi.BrightYellow), RGB(0xa86a00, ansi.Yellow), RGB(0xf5f5f5, ansi.BrightWhite)),
		t.Pick(RGB(0x69db7c, ansi.BrightGreen), RGB(0x1a8a3c, ansi.Green), RGB(0xdd85b8, ansi.BrightMagenta)),
		t.Pick(RGB(0xda8bff, ansi.BrightMagenta), RGB(0x9333c9, ansi.Magenta), RGB(0x1fbf92, ansi.Green)),
		t.Pick(RGB(0xff9f45, ansi.Yellow), RGB(0xd4560a, ansi.BrightRed), RGB(0xf0e442, ansi.Yellow)),
		t.Pick(RGB(0x8c9eff, ansi.BrightBlue), RGB(0x00838f, ansi.Cyan), RGB(0x7a8cff, ansi.BrightBlue)),
		t.Pick(RGB(0xf0f0f0, ansi.BrightWhite), RGB(0x33363f, ansi.Black), RGB(0xf0702a, ansi.BrightRed)),
	}
}
