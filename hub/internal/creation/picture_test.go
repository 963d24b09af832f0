package creation

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"lianlian/room"
)

// redOnTheLeft is otherwise transparent, or in a JPEG black.
func redOnTheLeft(width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, image.Rect(0, 0, width/2, height), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
	return picture
}

func encoded(t *testing.T, format string, picture image.Image) []byte {
	var file bytes.Buffer
	var err error
	switch format {
	case "png":
		err = png.Encode(&file, picture)
	case "gif":
		err = gif.Encode(&file, picture, nil)
	default:
		err = jpeg.Encode(&file, picture, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func colourAt(t *testing.T, tile []byte, x, y int) [3]bool {
	picture, err := jpeg.Decode(bytes.NewReader(tile))
	if err != nil || picture.Bounds().Size() != image.Pt(tileSide, tileSide) {
		t.Fatalf("the tile is no square JPEG: %v", err)
	}
	r, g, b, _ := picture.At(x, y).RGBA()
	return [3]bool{r > 0x8000, g > 0x8000, b > 0x8000}
}

func TestAPhotoStaysUprightAndLosesItsMetadata(t *testing.T) {
	// The orientation 6 says that the camera was held so that the left edge is the top.
	exif := []byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00at 48.85 north")
	photo := slices.Insert(encoded(t, "jpeg", redOnTheLeft(400, 300)), 2, append([]byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif...)...)
	tile, err := asTile(append(photo, "and a trailer"...), 1)
	if err != nil {
		t.Fatal(err)
	}
	if top, bottom := colourAt(t, tile, 180, 10), colourAt(t, tile, 10, 180); top != [3]bool{true} || bottom != [3]bool{} {
		t.Errorf("the top is %v, and the bottom %v", top, bottom)
	}
	for _, text := range []string{"Exif", "north", "trailer"} {
		if bytes.Contains(tile, []byte(text)) {
			t.Errorf("%q survives", text)
		}
	}
}

func TestWhatIsTransparentBecomesWhite(t *testing.T) {
	tile, err := asTile(encoded(t, "png", redOnTheLeft(1024, 4)), 1)
	if err != nil || colourAt(t, tile, 185, 90) != [3]bool{true, true, true} {
		t.Errorf("it is not white: %v", err)
	}
}

func TestOnlySmallRasterImagesAreTaken(t *testing.T) {
	small := encoded(t, "png", redOnTheLeft(64, 64))
	for name, c := range map[string]struct {
		file  []byte
		cause string
	}{
		"SVG":       {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "bad_picture"},
		"a GIF":     {encoded(t, "gif", redOnTheLeft(8, 8)), "bad_picture"},
		"cut short": {small[:len(small)/2], "bad_picture"},
		"too heavy": {append(slices.Clone(small), make([]byte, maxPictureBytes)...), "large_picture"},
		// Its header is enough, so it is not decoded.
		"too wide": {encoded(t, "png", redOnTheLeft(1025, 1))[:40], "large_picture"},
	} {
		_, err := Draft{Pictures: []Upload{{Image: small}, {Image: small}, {Image: c.file}, {Image: small}}}.Finish(Pack)
		if refusal, ok := errors.AsType[*room.Refusal](err); !ok || refusal.Cause != c.cause || refusal.Values["picture"] != 3 {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// progressive returns a grey JPEG of one block, with so many scans that each add nothing.
func progressive(scans int) []byte {
	segment := func(marker byte, body ...byte) []byte {
		return append([]byte{0xff, marker, 0, byte(len(body) + 2)}, body...)
	}
	quantization := segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...)
	frame := segment(0xc2, 8, 0, 8, 0, 8, 1, 1, 0x11, 0)
	huffman := segment(0xc4, append([]byte{0, 1}, make([]byte, 16)...)...)
	scan := append(segment(0xda, 1, 1, 0, 0, 0, 0), 0x7f)
	return slices.Concat([]byte{0xff, 0xd8}, quantization, frame, huffman, bytes.Repeat(scan, scans), []byte{0xff, 0xd9})
}

func TestAJPEGWithTooManyScansIsRefused(t *testing.T) {
	if _, err := asTile(progressive(maxScans), 1); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := asTile(progressive(maxScans+1), 1); err == nil {
		t.Error("one more is taken")
	}
}
