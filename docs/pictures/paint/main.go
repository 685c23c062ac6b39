// Paint turns a terminal's screen, as text with colour escapes, into a PNG.
//
//	tmux capture-pane -e -p -N | paint > screen.png
//
// With -moving it turns a series of screens into a GIF. Each is followed by a line that says how long it is shown, as
// a form feed and a duration such as 500ms.
package main

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"log"
	"os"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

// These sizes are in pixels.
const cellWidth, cellHeight, margin = 12, 24, 24

var (
	defaultForeground = color.RGBA{0xdc, 0xde, 0xe8, 0xff}
	defaultBackground = color.RGBA{0x12, 0x12, 0x1a, 0xff}
)

func main() {
	fonts := flag.String("fonts", "/usr/share/fonts/truetype/dejavu", "the folder that holds DejaVu Sans Mono")
	moving := flag.Bool("moving", false, "make a GIF of a series of screens")
	flag.Parse()
	if err := run(*fonts, *moving); err != nil {
		log.Fatal(err)
	}
}

func run(fonts string, moving bool) error {
	faces, err := loadFaces(fonts)
	if err != nil {
		return fmt.Errorf("install DejaVu Sans Mono, or name its folder with -fonts: %w", err)
	}
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	if moving {
		return writeGIF(os.Stdout, string(text), func(screen string) *image.RGBA { return paint(screen, faces) })
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return encoder.Encode(os.Stdout, paint(string(text), faces))
}

func paint(text string, faces faces) *image.RGBA {
	styled := uv.NewStyledString(strings.TrimSuffix(text, "\n"))
	screen := uv.NewScreenBuffer(styled.Bounds().Dx(), styled.Bounds().Dy())
	styled.Draw(screen, screen.Bounds())
	picture := image.NewRGBA(image.Rect(0, 0, screen.Width()*cellWidth, screen.Height()*cellHeight).Inset(-margin))
	fill(picture, picture.Bounds(), defaultBackground)
	for y := range screen.Height() {
		for x := range screen.Width() {
			cell := screen.CellAt(x, y)
			area := image.Rect(x*cellWidth, y*cellHeight, (x+1)*cellWidth, (y+1)*cellHeight)
			fore, back := colours(cell.Style)
			fill(picture, area, back)
			faces.draw(picture.SubImage(area).(draw.Image), cell, fore)
		}
	}
	return picture
}

func colours(style uv.Style) (fore, back color.Color) {
	fore, back = style.Fg, style.Bg
	if fore == nil {
		fore = defaultForeground
	}
	if back == nil {
		back = defaultBackground
	}
	if style.Attrs&uv.AttrReverse != 0 {
		return back, fore
	}
	return fore, back
}

func fill(picture draw.Image, area image.Rectangle, colour color.Color) {
	draw.Draw(picture, area, image.NewUniform(colour), image.Point{}, draw.Src)
}
