package certificate

import (
	"context"
	"crypto/rand"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/caddyserver/certmagic"
)

const (
	// leaseTTL is how long the lock of a dead instance holds up the others.
	leaseTTL   = 15 * time.Second
	lockPeriod = time.Second // between tries
)

// InFolder keeps certificates for one instance.
func InFolder(dir string) certmagic.Storage { return &certmagic.FileStorage{Path: dir} }

// Files are a few small ones that instances share, as the Redis store has.
type Files interface {
	WriteFile(ctx context.Context, name string, content []byte) error
	RemoveFiles(ctx context.Context, names ...string) error
	AllFiles(ctx context.Context) (map[string]string, error)

	// ReadFile returns [fs.ErrNotExist] if there is none.
	ReadFile(ctx context.Context, name string) ([]byte, error)

	// Lease takes or extends a lease, unless another holder has it. A ttl of 0 ends it.
	Lease(ctx context.Context, name, holder string, ttl time.Duration) (held bool, _ error)
}

// Shared keeps certificates, and the challenges that are under way, for all instances.
func Shared(files Files) certmagic.Storage { return &shared{files: files} }

type shared struct {
	files   Files
	unlocks sync.Map // a func(context.Context) error for each lock that is held
}

func (s *shared) Store(ctx context.Context, key string, value []byte) error {
	return s.files.WriteFile(ctx, key, value)
}

func (s *shared) Load(ctx context.Context, key string) ([]byte, error) {
	return s.files.ReadFile(ctx, key)
}

// under returns the file of that name, or those in the folder of that name.
func (s *shared) under(ctx context.Context, key string) (map[string]string, error) {
	files, err := s.files.AllFiles(ctx)
	maps.DeleteFunc(files, func(name, _ string) bool { return !strings.HasPrefix(name+"/", key+"/") })
	return files, err
}

func (s *shared) Delete(ctx context.Context, key string) error {
	files, err := s.under(ctx, key)
	if len(files) == 0 {
		return err
	}
	return s.files.RemoveFiles(ctx, slices.Collect(maps.Keys(files))...)
}

func (s *shared) Exists(ctx context.Context, key string) bool {
	_, err := s.Stat(ctx, key)
	return err == nil
}

func (s *shared) Stat(ctx context.Context, key string) (certmagic.KeyInfo, error) {
	files, err := s.under(ctx, key)
	if err == nil && len(files) == 0 {
		err = fs.ErrNotExist
	}
	content, isFile := files[key]
	return certmagic.KeyInfo{Key: key, Size: int64(len(content)), IsTerminal: isFile}, err
}

func (s *shared) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	files, err := s.under(ctx, folder)
	if err == nil && len(files) == 0 {
		err = fs.ErrNotExist
	}
	found := map[string]bool{}
	for name := range files {
		for ; name != folder; name = path.Dir(name) {
			if recursive || path.Dir(name) == folder {
				found[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found)), err
}

// Lock extends its lease until Unlock, since certmagic holds a lock through all its retries.
func (s *shared) Lock(ctx context.Context, name string) error {
	holder := rand.Text()
	for {
		if held, err := s.files.Lease(ctx, name, holder, leaseTTL); err != nil {
			return err
		} else if held {
			break
		}
		if !sleep(ctx, lockPeriod) {
			return ctx.Err()
		}
	}
	holding, stop := context.WithCancel(ctx)
	var extending sync.WaitGroup
	extending.Go(func() {
		for sleep(holding, leaseTTL/3) {
			_, _ = s.files.Lease(ctx, name, holder, leaseTTL) // if it is lost, two instances get a certificate each
		}
	})
	s.unlocks.Store(name, func(ctx context.Context) error {
		stop()
		extending.Wait()
		_, err := s.files.Lease(ctx, name, holder, 0)
		return err
	})
	return nil
}

func (s *shared) Unlock(ctx context.Context, name string) error {
	if unlock, held := s.unlocks.LoadAndDelete(name); held {
		return unlock.(func(context.Context) error)(ctx)
	}
	return nil
}
