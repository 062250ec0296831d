package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	// postgresConnections lets nine replicas share PostgreSQL's default of 100.
	postgresConnections = 10
	// migrationLock is the advisory lock that replicas take in turn: "likeness" in ASCII.
	migrationLock int64 = 0x6c696b656e657373
	// migrationPatience covers waiting for another replica's migration, and then our own.
	migrationPatience = 5 * time.Minute
)

type postgresEngine struct {
	db *sql.DB
}

// openPostgres takes what follows the URL's "://".
func openPostgres(ctx context.Context, address string) (engine, error) {
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		// A replica that vanishes in mid-transaction must not keep its game locked.
		_, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '10s'`)
		return err
	}))
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxLifetime(30 * time.Minute) // follows a failover that left the old server up
	if err := preparePostgres(ctx, db); err != nil {
		return nil, errors.Join(explainPostgres(err), db.Close())
	}
	return postgresEngine{db}, nil
}

// parsePostgres drops the parser's error, which quotes the URL. It refuses a
// delimiter before the last @, since part of the password would be read as the
// host or database, which errors name.
func parsePostgres(address string) (*pgx.ConnConfig, error) {
	credentials := address[:max(0, strings.LastIndex(address, "@"))]
	config, err := pgx.ParseConfig("postgres://" + address)
	if err != nil || strings.ContainsAny(credentials, "@/?#") {
		return nil, fmt.Errorf("%w: write it as postgres://user:password@host:5432/database, check any options after the ?, "+
			"and in the user, password and options write @ / ? # %% as %%40 %%2F %%3F %%23 %%25", ErrSetting)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	return config, nil
}

// preparePostgres migrates while an otherwise idle transaction holds the lock,
// which a killed replica therefore releases.
func preparePostgres(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, migrationPatience)
	defer cancel()
	schema, err := newSchema(goose.DialectPostgres, db)
	if err != nil {
		return err
	}
	lock, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer lock.Rollback()
	if _, err := lock.ExecContext(ctx, `SELECT set_config('idle_in_transaction_session_timeout', $1, true), pg_advisory_xact_lock($2)`,
		fmt.Sprint(migrationPatience.Milliseconds()), migrationLock); err != nil {
		return err
	}
	if err := schema.check(ctx, `SELECT to_regclass('goose_db_version') IS NOT NULL`); err != nil {
		return err
	}
	return schema.migrate(ctx)
}

func explainPostgres(err error) error {
	if fault, ok := errors.AsType[*pgconn.PgError](err); ok {
		const badAuthorisation, badPassword, noDatabase, noPrivilege = "28000", "28P01", "3D000", "42501"
		switch fault.Code {
		case badAuthorisation, badPassword, noDatabase, noPrivilege:
			return fmt.Errorf("%w: PostgreSQL says: %s", ErrSetting, fault.Message)
		}
	}
	return fmt.Errorf("open the PostgreSQL database: %w", err)
}

func (e postgresEngine) read(ctx context.Context, f func(context.Context, *sql.DB) error) error {
	return f(ctx, e.db)
}

func (e postgresEngine) transact(ctx context.Context, apply change) error {
	return commit(ctx, e.db, apply)
}

// scrub leaves dead rows to the server's autovacuum.
func (postgresEngine) scrub(context.Context, int64) error {
	return nil
}

func (e postgresEngine) close() error {
	return e.db.Close()
}
