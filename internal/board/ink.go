package board

import "image/color"

// ink is a colour together with the one it is drawn on. The palette holds the
// blends of each such pair, which gives smooth edges without mixing pixels.
type ink uint8

const (
	page ink = iota
	greenTile
	yellowTile
	greyTile
	unusedKey
	onGreen
	onYellow
	onGrey
	onUnusedKey
	emptyOutline
	insideEmpty
	nextOutline
	insideNext
	caption

	bezel
	screen
	phosphor
	brightPhosphor
	dimPhosphor
	faintPhosphor
	onBrightPhosphor

	inkCount
)

// solid is the level of full coverage; level 0 is none.
const solid = 7

// shade returns the palette's index for a level of coverage.
func (i ink) shade(level uint8) uint8 { return uint8(i)*(solid+1) + level }

// rgb is a colour as 0xRRGGBB.
type rgb uint32

type colourPair struct{ front, back rgb }

// inkColours keeps the three tiles apart in lightness as well as in hue, and all
// lettering at a contrast of 4.5 to 1 or more.
func inkColours() [inkCount]colourPair {
	const (
		night, white         = 0x16171b, 0xffffff
		green, yellow, grey  = 0x23853f, 0xf2c230, 0x3a3d44
		pale, outline        = 0xc9ccd4, 0x4a4d56
		casing, glass, light = 0x1f2a22, 0x04140a, 0x8dffb0
	)
	return [inkCount]colourPair{
		page:         {night, night},
		greenTile:    {green, night},
		yellowTile:   {yellow, night},
		greyTile:     {grey, night},
		unusedKey:    {pale, night},
		onGreen:      {white, green},
		onYellow:     {night, yellow},
		onGrey:       {0xd4d6dc, grey},
		onUnusedKey:  {night, pale},
		emptyOutline: {outline, night},
		insideEmpty:  {night, outline},
		nextOutline:  {white, night},
		insideNext:   {night, white},
		caption:      {0x9a9ea9, night},

		bezel:            {casing, casing},
		screen:           {glass, casing},
		phosphor:         {0x3cf281, glass},
		brightPhosphor:   {light, glass},
		dimPhosphor:      {0x2c9152, glass},
		faintPhosphor:    {0x17502d, glass},
		onBrightPhosphor: {glass, light},
	}
}

func newPalette() color.Palette {
	var palette color.Palette
	for _, pair := range inkColours() {
		for level := range rgb(solid + 1) {
			blend := func(shift int) uint8 {
				return uint8((pair.front>>shift&0xff*level + pair.back>>shift&0xff*(solid-level)) / solid)
			}
			palette = append(palette, color.NRGBA{R: blend(16), G: blend(8), B: blend(0), A: 0xff})
		}
	}
	return palette
}
