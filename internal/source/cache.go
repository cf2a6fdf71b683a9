package source

import (
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"os"
	"path/filepath"

	"github.com/faultline-bot/faultline/internal/release"
)

// cacheFormat changes whenever an index or an outline would come out differently.
const cacheFormat = "source-1"

// A diskCache is a directory of what was worked out from one repository. It only
// saves time, so its failures are not errors.
type diskCache string

type cached interface{ *index | *release.Outline }

func newDiskCache(cacheDir, gitDir string) diskCache {
	if cacheDir == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(gitDir))
	return diskCache(filepath.Join(cacheDir, cacheFormat, hex.EncodeToString(sum[:8])))
}

func readCache[T cached](c diskCache, name string, value T) bool {
	if c == "" {
		return false
	}
	file, err := os.Open(filepath.Join(string(c), name))
	if err != nil {
		return false
	}
	defer file.Close()
	return gob.NewDecoder(file).Decode(value) == nil
}

// writeCache renames a whole file into place, since several processes may share the cache.
func writeCache[T cached](c diskCache, name string, value T) {
	if c == "" || os.MkdirAll(string(c), 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(string(c), "new-")
	if err != nil {
		return
	}
	err = gob.NewEncoder(file).Encode(value)
	if file.Close() != nil || err != nil || os.Rename(file.Name(), filepath.Join(string(c), name)) != nil {
		_ = os.Remove(file.Name())
	}
}
