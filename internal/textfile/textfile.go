// Package textfile reads text as editors, shells and spreadsheets save it.
package textfile

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// terminalCode is a colour or a paste bracket from a terminal emulator.
var terminalCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z~]`)

// ReadAtMost returns the first limit bytes of a file, or all of a shorter one.
func ReadAtMost(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}

// Decode returns data as valid UTF-8, without a byte-order mark, colour codes or
// a DOS end-of-file mark, and with every kind of line ending as "\n". It reads
// UTF-8, UTF-16 and UTF-32, and takes what is none of them for Windows-1252.
func Decode(data []byte) string {
	if enc := detect(data); enc != nil {
		// These decoders replace what they cannot read, and do not fail.
		data, _ = enc.NewDecoder().Bytes(data)
	}
	text := strings.ToValidUTF8(string(data), string(utf8.RuneError))
	text = strings.TrimRight(strings.TrimLeft(text, "\ufeff"), "\x1a")
	if strings.Contains(text, "\x1b") {
		text = terminalCode.ReplaceAllString(text, "")
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	for _, ending := range []string{"\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text
}

// detect returns nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), mostlyZero(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), mostlyZero(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case starts("\xef\xbb\xbf"), mostlyUTF8(data):
		return nil
	}
	return charmap.Windows1252
}

// mostlyZero reports whether the byte at offset is the only zero in most of the
// opening pairs, as in UTF-16 of Latin text.
func mostlyZero(data []byte, offset int) bool {
	pairs, zeros := min(len(data)/2, 256), 0
	for i := range pairs {
		if data[2*i+offset] == 0 && data[2*i+1-offset] != 0 {
			zeros++
		}
	}
	return 2*zeros > pairs
}

// mostlyUTF8 keeps one damaged byte from changing how all the rest is read.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance > 0
}
