package metrics

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/capacity"
	"github.com/likeness-bot/likeness/internal/discord"
	"github.com/likeness-bot/likeness/solver"
)

func get(h http.Handler) (status int, body string) {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/", nil))
	return w.Code, w.Body.String()
}

func TestMetrics(t *testing.T) {
	pool, limiter := capacity.NewPool(1), capacity.NewLimiter()
	m := New("v1", pool, limiter)
	pool.Search(t.Context(), func(solver.Budget) error { return nil })
	for limiter.Allow("ann", time.Unix(0, 0)) {
	}
	m.Observe(discord.Report{
		Type: discordgo.InteractionApplicationCommand, Command: "hack", Outcome: discord.Answered,
		Deferred: true, Acknowledged: 1600 * time.Millisecond,
	})
	m.Observe(discord.Report{Type: discordgo.InteractionMessageComponent, Outcome: discord.Late})
	log := slog.New(m.CountErrors(slog.NewTextHandler(io.Discard, nil))).With("a", 1)
	log.Warn("not counted")
	log.Error("counted")

	_, body := get(m.Handler())
	for _, want := range []string{
		`likeness_build_info{version="v1"} 1`,
		`likeness_interactions_total{command="hack",outcome="answered",type="command"} 1`,
		`likeness_interactions_total{command="",outcome="late",type="click"} 1`,
		`likeness_deferrals_total 1`,
		`likeness_acknowledgement_seconds_bucket{le="1.5"} 0`,
		`likeness_acknowledgement_seconds_bucket{le="2"} 1`,
		`likeness_searches_total{budget="full"} 1`,
		`likeness_searches_total{budget="reduced"} 0`,
		`likeness_search_budget_ratio 1`,
		`likeness_flood_refusals_total 1`,
		`likeness_errors_total 1`,
	} {
		if !strings.Contains(body, "\n"+want+"\n") {
			t.Errorf("no line %s", want)
		}
	}
}

func TestHealthFollowsDiscordAndTheDatabase(t *testing.T) {
	var discordErr, databaseErr error
	var log strings.Builder
	h := &Health{
		Discord:  func() error { return discordErr },
		Database: func(context.Context) error { return databaseErr },
		Log:      slog.New(slog.NewTextHandler(&log, nil)),
	}
	fault := errors.New("an inside address")
	for _, c := range []struct {
		discord, database error
		status            int
		body              string
	}{
		{nil, nil, 200, "discord: ok\ndatabase: ok\n"},
		{fault, nil, 503, "discord: down\ndatabase: ok\n"},
		{nil, fault, 503, "discord: ok\ndatabase: down\n"},
		{fault, fault, 503, "discord: down\ndatabase: down\n"},
		{nil, nil, 200, "discord: ok\ndatabase: ok\n"},
	} {
		discordErr, databaseErr = c.discord, c.database
		if status, body := get(h); status != c.status || body != c.body {
			t.Errorf("got %d %q, want %d %q", status, body, c.status, c.body)
		}
	}
	if strings.Count(log.String(), fault.Error()) != 1 {
		t.Errorf("want the cause logged once, got:\n%s", &log)
	}
}
