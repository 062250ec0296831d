package screenshot

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"

	"github.com/likeness-bot/likeness/internal/refusal"
)

const errNotPicture = refusal.Error("That file is not a picture that I know. Send a PNG, JPEG or WebP screenshot.")

// format is a kind of file, named as a sentence would. Those that can be read
// have decoders.
type format struct {
	name         string
	decodeConfig func(io.Reader) (image.Config, error)
	decode       func(io.Reader) (image.Image, error)
}

// identify goes by content, since names and content types are often wrong.
func identify(data []byte) (f format, ok bool) {
	has := func(offset int, signatures ...string) bool {
		for _, signature := range signatures {
			if bytes.HasPrefix(data[min(offset, len(data)):], []byte(signature)) {
				return true
			}
		}
		return false
	}
	const animationFlag = 2
	// An ISO media file lists the formats that it conforms to in its first box.
	brands := data[:min(len(data), 48)]
	switch {
	case has(0, "\x89PNG"):
		return format{"a PNG", png.DecodeConfig, png.Decode}, true
	case has(0, jpegStart):
		return format{"a JPEG", jpeg.DecodeConfig, jpeg.Decode}, true
	case has(8, "WEBPVP8X") && len(data) > 20 && data[20]&animationFlag != 0:
		f.name = "an animated WebP"
	case has(8, "WEBP"):
		return format{"a WebP", webp.DecodeConfig, webp.Decode}, true
	case has(4, "ftyp") && (bytes.Contains(brands, []byte("avif")) || has(8, "avis")):
		f.name = "an AVIF"
	case has(4, "ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"):
		f.name = "a HEIC"
	case has(4, "ftyp"), has(0, "\x1a\x45\xdf\xa3"), has(8, "AVI "):
		f.name = "a video"
	case has(0, "GIF87a", "GIF89a"):
		f.name = "a GIF"
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"):
		f.name = "a BMP"
	case has(0, "II*\x00", "MM\x00*"):
		f.name = "a TIFF"
	case has(0, "II\xbc"):
		f.name = "a JPEG XR"
	case has(0, "\xff\x0a"), has(4, "JXL "):
		f.name = "a JPEG XL"
	case has(0, "%PDF"):
		f.name = "a PDF"
	case has(0, "<") && bytes.Contains(data[:min(len(data), 512)], []byte("<svg")):
		f.name = "an SVG"
	}
	return f, f.name != ""
}

func (f format) damaged() error {
	return refusal.Newf("That is %s file, but it is damaged or of a kind that I cannot read. Take a new screenshot and send that.", f.name)
}

// encoded is a file whose header is within the limits.
type encoded struct {
	data        []byte
	format      format
	config      image.Config
	orientation orientation
	// passes reports a progressive JPEG or an interlaced PNG.
	passes bool
}

func inspect(data []byte) (encoded, error) {
	f, ok := identify(data)
	if !ok {
		return encoded{}, errNotPicture
	}
	if f.decode == nil {
		return encoded{}, refusal.Newf("That is %s file, which I cannot read. Send it as PNG, JPEG or WebP; a screenshot of it will do.", f.name)
	}
	config, err := f.decodeConfig(bytes.NewReader(data))
	if err != nil || config.Width <= 0 || config.Height <= 0 {
		return encoded{}, f.damaged()
	}
	if int64(config.Width)*int64(config.Height) > maxPixels {
		return encoded{}, refusal.Newf("That picture is %d by %d, which is over 40 megapixels. Crop or shrink it and send it again.", config.Width, config.Height)
	}
	file := encoded{data: data, format: f, config: config}
	const pngInterlace = 28
	if bytes.HasPrefix(data, []byte(jpegStart)) {
		file.orientation, file.passes = jpegHeader(data)
	} else if data[0] == 0x89 {
		file.passes = data[pngInterlace] != 0
	}
	return file, nil
}

// memory estimates the most bytes that decoding holds at once.
func (e encoded) memory() int64 {
	perPixel := int64(4)
	switch e.config.ColorModel {
	case color.RGBA64Model, color.NRGBA64Model, color.CMYKModel:
		perPixel = 8
	}
	if e.passes {
		// Every coefficient, or every pass, is kept until the last arrives.
		perPixel += 12
	}
	if e.orientation != (orientation{}) {
		perPixel += 4
	}
	return perPixel * int64(e.config.Width) * int64(e.config.Height)
}

// decode returns the picture upright.
func (e encoded) decode(ctx context.Context) (image.Image, error) {
	img, err := e.format.decode(interruptible{ctx, bytes.NewReader(e.data)})
	if err != nil {
		return nil, e.format.damaged()
	}
	return e.orientation.apply(img), nil
}

// interruptible ends a decoder's input when ctx ends. Reads are short because
// a few bytes of progressive JPEG can ask for a pass over the whole picture.
type interruptible struct {
	ctx  context.Context
	data io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.data.Read(p[:min(len(p), 256)])
}
