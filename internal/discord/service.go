// Package discord connects a [wire.Handler] to Discord, over the gateway or as
// an HTTP interactions endpoint.
//
// A [Service] registers the commands, receives interactions, and sees that
// each is acknowledged in time, whatever the handler does. A [Client] alone is
// enough to check a token.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"sync"
	"sync/atomic"

	"github.com/likeness-bot/likeness/internal/wire"
)

// Config describes a [Service]. Token and Handler are required.
type Config struct {
	Token    string
	APIURL   *url.URL // nil means Discord itself
	GuildID  string   // if set, the commands are registered in this server only
	Commands []wire.Command
	Handler  wire.Handler
	Log      *slog.Logger
	// Observe is called once for each interaction, when it is over. It is called
	// concurrently and must not block.
	Observe func(Report)
}

// Service is a bot's link with Discord. Call one of its Run methods, once.
//
// Both run until ctx is done, finish the replies in flight and return nil.
// They ride out outages, even at the start, and return early only for a
// [SetupError], commands that Discord refuses, or a failed listener.
type Service struct {
	config    Config
	log       *slog.Logger
	client    *Client
	connected atomic.Bool
	announced sync.Once
}

// New returns a service that has not yet contacted Discord.
func New(config Config) *Service {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if config.Observe == nil {
		config.Observe = func(Report) {}
	}
	return &Service{config: config, log: config.Log, client: NewClient(config.Token, config.APIURL)}
}

// Health returns nil while interactions can arrive: the gateway session is
// live, or the HTTP endpoint is serving.
func (s *Service) Health() error {
	if !s.connected.Load() {
		return errors.New("not connected to Discord")
	}
	return nil
}

// transport feeds interactions to a dispatcher until ctx is done.
type transport func(ctx context.Context, d *dispatcher) error

// lookup finds out whose token the service holds.
type lookup func(context.Context) (Application, error)

// run owns every goroutine of the service. It tries to register the commands
// before it starts the transport, so that a bad setting costs no identify, and
// keeps trying alongside it if Discord is unwell: the commands of the last
// start still work meanwhile.
func (s *Service) run(parent context.Context, find lookup, receive transport) error {
	defer s.client.Close()
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	defer context.AfterFunc(s.client.rejected, func() { stop(ErrToken) })()

	var background sync.WaitGroup
	if err := s.register(ctx, find); permanent(err) {
		return err
	} else if err != nil {
		background.Go(func() {
			if err := s.keepRegistering(ctx, find, err); err != nil {
				stop(err)
			}
		})
	}

	d := newDispatcher(ctx, s.client, s.config)
	stop(receive(ctx, d))
	d.drain()
	background.Wait()
	if cause := context.Cause(ctx); cause != context.Cause(parent) {
		return cause
	}
	return nil
}

// permanent reports whether registering again would fail in the same way.
func permanent(err error) bool {
	return IsSetup(err) || failure(err).badCommands()
}

func (s *Service) keepRegistering(ctx context.Context, find lookup, err error) error {
	for failures := 0; err != nil && ctx.Err() == nil; failures++ {
		if permanent(err) {
			return err
		}
		wait := max(s.client.tuning.reconnect.after(failures), failure(err).retryAfter)
		s.log.Warn("the commands are not registered yet", "error", err, "retry_in", rounded(wait))
		if sleep(ctx, wait) {
			err = s.register(ctx, find)
		}
	}
	return nil
}

func (s *Service) register(ctx context.Context, find lookup) error {
	app, err := find(ctx)
	if err != nil {
		return err
	}
	s.announced.Do(func() { s.log.Info("add the bot to a server", "link", app.ServerInvite()) })
	if s.config.GuildID != "" {
		if err := s.client.registerInGuild(ctx, app, s.config.GuildID, s.config.Commands); err != nil {
			return fmt.Errorf("registering the commands: %w", err)
		}
		s.log.Warn(GuildOnlyAdvice, "server", s.config.GuildID)
		return nil
	}
	userInstalls, err := s.client.registerGlobally(ctx, app, s.config.Commands)
	if err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}
	if userInstalls {
		s.log.Info("add the bot to your account, for group DMs", "link", app.UserInvite())
	} else {
		s.log.Warn(UserInstallsAdvice)
	}
	s.log.Info("registered the commands", "count", len(s.config.Commands))
	return nil
}
