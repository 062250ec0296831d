// Package sqlstore keeps the journal in SQLite or PostgreSQL, with the same
// SQL for both. Every wait is bounded, every write is one transaction, and a
// store whose database went away works again when it is back.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/likeness-bot/likeness/internal/journal"
)

var (
	// ErrNewer means that a later version has migrated the database. Open has
	// left it as it was.
	ErrNewer = errors.New("the database was written by a newer version of Likeness")
	// ErrSetting means that Open's URL is at fault, so that trying again will not help.
	ErrSetting = errors.New("DATABASE_URL cannot be used")
)

// patience bounds the wait for one call: a slow reply has been deferred by
// then, and an apology is better than more waiting.
const patience = 4 * time.Second

// engine is what differs between the databases.
type engine interface {
	// read and transact admit one call, waiting until ctx is done at most.
	read(ctx context.Context, f func(context.Context, *sql.DB) error) error
	transact(ctx context.Context, apply change) error
	// scrub removes what deleted rows have left on the disk. It may rewrite a
	// database of up to limit bytes to do so, while writers wait.
	scrub(ctx context.Context, limit int64) error
	close() error
}

// Store is safe for concurrent use, by several processes too.
type Store struct {
	engine      engine
	patience    time.Duration
	writeFailed atomic.Bool
}

// Open connects to a postgres:// URL, a SQLite file, which it creates if need
// be, or ":memory:", and brings the schema up to date. No error holds a password.
func Open(ctx context.Context, url string) (*Store, error) {
	e, err := openEngine(ctx, url)
	if err != nil {
		return nil, err
	}
	return &Store{engine: e, patience: patience}, nil
}

// notAPath matches other URLs and libpq's keyword form. Taking one for a file's
// name would put its password on the disk and in the log.
var notAPath = regexp.MustCompile(`(?i)\w\w://|^(postgres(ql)?|sqlite3?|file):|(^|[\s;])(host|password|dbname)\s*=`)

func openEngine(ctx context.Context, url string) (engine, error) {
	scheme, rest, isURL := strings.Cut(url, "://")
	switch scheme = strings.ToLower(scheme); {
	case isURL && (scheme == "postgres" || scheme == "postgresql"):
		return openPostgres(ctx, rest)
	case url == "" || notAPath.MatchString(url):
		return nil, fmt.Errorf("%w: give a file's path, such as likeness.db, or postgres://user:password@host/database", ErrSetting)
	case url == ":memory:":
		return openMemory(ctx)
	default:
		return openFile(ctx, url)
	}
}

// Close releases the database.
func (s *Store) Close() error {
	return s.engine.close()
}

// Ping reports whether games can be stored. It only reads, unless the last
// write failed: a full disk still serves reads.
func (s *Store) Ping(ctx context.Context) error {
	if s.writeFailed.Load() {
		return s.transact(ctx, "write to the database", func(ctx context.Context, tx *sql.Tx) error {
			if err := sit(ctx, tx, journal.Seat{}); err != nil {
				return err
			}
			_, err := tx.ExecContext(ctx, `DELETE FROM seats WHERE player = '' AND channel = ''`)
			return err
		})
	}
	return s.read(ctx, "read the database", func(ctx context.Context, db *sql.DB) error {
		var played bool
		return db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM games)`).Scan(&played)
	})
}

func (s *Store) read(ctx context.Context, what string, f func(context.Context, *sql.DB) error) error {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	err := s.engine.read(ctx, f)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, sql.ErrNoRows):
		return journal.ErrNotFound
	default:
		return fmt.Errorf("%s: %w", what, err)
	}
}

func (s *Store) transact(ctx context.Context, what string, apply change) error {
	bounded, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	err := s.engine.transact(bounded, apply)
	switch {
	case err == nil:
		s.writeFailed.Store(false)
		return nil
	case errors.Is(err, journal.ErrConflict):
		return err
	case ctx.Err() == nil:
		s.writeFailed.Store(true)
	}
	return fmt.Errorf("%s: %w", what, err)
}
