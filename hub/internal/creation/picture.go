package creation

import (
	"bytes"
	"image"
	"image/color"

	"github.com/disintegration/imaging"

	"lianlian/engine"
	"lianlian/room"
)

const (
	minPictures, maxPictures = 4, 36

	// These are of an upload. Together they bound the time and the memory that it takes to decode:
	// each scan of a progressive JPEG is a pass over the whole picture, and encoders write about ten.
	maxPictureBytes, maxPictureSide, maxScans = 512 << 10, 1024, 48

	// These are of what is kept: enough for a tile on a phone's dense screen.
	tileSide, tileQuality = 192, 82
)

// startOfScan is JPEG's marker. Compressed data never has these bytes, and metadata seldom does.
var startOfScan = []byte{0xff, 0xda}

// An Upload is one picture, and the word that it pairs with unless that is itself.
type Upload struct {
	Image []byte `json:"image"`
	Word  string `json:"word,omitzero"`
}

func readPictures(uploads []Upload) (pairs [][2]string, pictures [][]byte, err error) {
	if len(uploads) < minPictures || len(uploads) > maxPictures {
		return nil, nil, refuse("picture_count", "a pack has $least to $limit pictures", engine.Values{"least": minPictures, "limit": maxPictures})
	}
	for i, upload := range uploads {
		word, fits := room.CleanLabel(upload.Word)
		if !fits {
			return nil, nil, refuse("long_word", "picture $picture: its word has more than $limit characters", engine.Values{"picture": i + 1, "limit": room.MaxLabel})
		}
		picture, err := asTile(upload.Image, i+1)
		if err != nil {
			return nil, nil, err
		}
		pairs, pictures = append(pairs, [2]string{"", word}), append(pictures, picture)
	}
	return pairs, pictures, nil
}

// asTile returns the upright middle of an image. It is encoded afresh from the pixels, so
// nothing else in the file survives, such as where a photo was taken.
func asTile(file []byte, number int) ([]byte, error) {
	unreadable := refuse("bad_picture", "picture $picture is not a whole JPEG or PNG", engine.Values{"picture": number})
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case err != nil || format != "jpeg" && format != "png" || min(size.Width, size.Height) == 0:
		return nil, unreadable
	case len(file) > maxPictureBytes || max(size.Width, size.Height) > maxPictureSide:
		return nil, refuse("large_picture", "picture $picture is over $kilobytes KB, or $pixels pixels a side",
			engine.Values{"picture": number, "kilobytes": maxPictureBytes >> 10, "pixels": maxPictureSide})
	case format == "jpeg" && bytes.Count(file, startOfScan) > maxScans:
		return nil, unreadable
	}
	whole, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, unreadable
	}
	// Cropping comes first, or a thin strip would be scaled up to an enormous one.
	side := min(size.Width, size.Height)
	middle := imaging.Resize(imaging.CropCenter(whole, side, side), tileSide, tileSide, imaging.Linear)
	opaque := imaging.OverlayCenter(imaging.New(tileSide, tileSide, color.White), middle, 1)
	var tile bytes.Buffer
	err = imaging.Encode(&tile, opaque, imaging.JPEG, imaging.JPEGQuality(tileQuality))
	return tile.Bytes(), err
}
