package fonts

import (
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"

	"golang.org/x/image/font/sfnt"
)

// NPM returns the font with the given base name from an npm package, written
// name@version.
func NPM(pkg, file string) (*sfnt.Font, error) {
	path, err := fetch("npm", "pack", "--silent", pkg)
	if err != nil {
		return nil, err
	}
	archive, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	files, err := gzip.NewReader(archive)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return extract(files, file)
}

// DebianFiles returns the files of a Debian package, which may be written
// name=version, as a tar archive.
func DebianFiles(pkg string) ([]byte, error) {
	path, err := fetch("apt-get", "download", pkg)
	if err != nil {
		return nil, err
	}
	files, err := exec.Command("dpkg-deb", "--fsys-tarfile", path).Output()
	if err != nil {
		return nil, fmt.Errorf("unpack %s: %w", path, err)
	}
	return files, nil
}
