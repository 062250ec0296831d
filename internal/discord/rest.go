package discord

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	apiVersion = "10"
	userAgent  = "DiscordBot (https://github.com/likeness-bot/likeness, 1) discordgo/" + discordgo.VERSION

	maxOutageRetries    = 3
	maxRateLimitRetries = 5
	maxErrorBody        = 16 << 10
	maxErrorDetail      = 600
	// idleConnections lets a burst of replies reuse its connections where the
	// API is reached over HTTP/1.1. The default is 2.
	idleConnections = 128
)

// Client calls Discord's REST API. It is safe for concurrent use, and no
// error of its holds a token.
type Client struct {
	session   *discordgo.Session
	transport *http.Transport
	base      string
	token     string
	tuning    tuning
	// rejected is done once Discord has refused the token. No request is made
	// after that, since repeated 401s get the host's address blocked.
	rejected context.Context
	reject   context.CancelFunc
}

// NewClient returns a client of the API at apiURL's scheme and host, or at
// Discord itself if apiURL is nil.
func NewClient(token string, apiURL *url.URL) *Client {
	origin := url.URL{Scheme: "https", Host: "discord.com"}
	if apiURL != nil {
		origin = url.URL{Scheme: apiURL.Scheme, Host: apiURL.Host}
	}
	c := &Client{
		session:   newSession(token),
		transport: http.DefaultTransport.(*http.Transport).Clone(),
		base:      origin.String() + "/api/v" + apiVersion,
		token:     token,
		tuning:    standardTuning(),
	}
	c.transport.MaxIdleConns, c.transport.MaxIdleConnsPerHost = idleConnections, idleConnections
	c.session.Client = &http.Client{Transport: statusErrors{c.transport}}
	c.rejected, c.reject = context.WithCancel(context.Background())
	return c
}

// Close releases the client's idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

func newSession(token string) *discordgo.Session {
	s, _ := discordgo.New("Bot " + token) // never fails
	s.UserAgent = userAgent
	s.LogLevel = discordgo.LogError - 1 // its log lines can hold tokens
	return s
}

// request is one REST call.
type request struct {
	method, path string
	body         body
	// secret is the interaction token in path, if there is one.
	secret string
	// limits holds what rate-limit headers have said of earlier requests on the
	// same route, and may be nil. Discord's limits are per interaction, whereas
	// discordgo's own buckets are shared between them and never freed.
	limits *discordgo.RateLimiter
}

// get decodes the answer to a GET into result.
func (c *Client) get(ctx context.Context, path string, result any) error {
	answer, err := c.do(ctx, request{method: http.MethodGet, path: path})
	if err != nil {
		return err
	}
	return json.Unmarshal(answer, result)
}

// do makes a request, retrying outages and rate limits a bounded number of times.
func (c *Client) do(ctx context.Context, r request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, c.tuning.deliver)
	defer cancel()
	deadline, _ := ctx.Deadline()
	if r.limits == nil {
		r.limits = discordgo.NewRatelimiter()
	}
	for outages, limited := 0, 0; c.rejected.Err() == nil; {
		answer, failed := c.try(ctx, r)
		if failed == nil {
			return answer, nil
		}
		failed.doubtful = outages > 0
		var wait time.Duration
		switch {
		case failed.status == http.StatusUnauthorized:
			return nil, c.unauthorised(ctx, r, failed)
		case failed.status == http.StatusTooManyRequests && limited < maxRateLimitRetries:
			wait = max(failed.retryAfter, c.tuning.retry.after(limited))
			limited++
		case failed.outage() && !failed.noRoute() && outages < maxOutageRetries:
			wait = max(failed.retryAfter, c.tuning.retry.after(outages))
			outages++
		default:
			return nil, failed
		}
		if wait > time.Until(deadline) || !sleep(ctx, wait) {
			return nil, failed
		}
	}
	return nil, ErrToken
}

// unauthorised decides what a 401 means. On an interaction's route it may
// concern that interaction alone, so the bot's token is checked before it is
// given up.
func (c *Client) unauthorised(ctx context.Context, r request, failed *requestError) error {
	if r.secret == "" {
		c.reject()
		return ErrToken
	}
	if failed.code != codeBadWebhookToken {
		if _, err := c.userID(ctx); errors.Is(err, ErrToken) {
			return err
		}
	}
	return failed
}

func (c *Client) try(ctx context.Context, r request) ([]byte, *requestError) {
	bucket := r.limits.GetBucket("")
	if !sleep(ctx, r.limits.GetWaitTime(bucket, 1)) {
		return nil, &requestError{detail: ctx.Err().Error()}
	}
	ctx, cancel := context.WithTimeout(ctx, c.tuning.attempt)
	defer cancel()
	answer, err := c.session.RequestWithLockedBucket(r.method, c.base+r.path, r.body.contentType, r.body.data,
		r.limits.LockBucketObject(bucket), 0, discordgo.WithContext(ctx))
	if err == nil {
		return answer, nil
	}
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		err = quoting.Err
	}
	failed, ok := errors.AsType[*requestError](err)
	if !ok {
		failed = &requestError{detail: err.Error()}
	}
	failed.detail = redact(failed.detail, c.token, r.secret)
	return nil, failed
}

// redact returns text as one short line without the secrets. A proxy's error
// page may quote the request.
func redact(text string, secrets ...string) string {
	for _, secret := range secrets {
		if secret != "" {
			text = strings.NewReplacer(secret, "[token]", url.PathEscape(secret), "[token]").Replace(text)
		}
	}
	text = strings.Join(strings.Fields(text), " ")
	if len(text) > maxErrorDetail {
		text = strings.ToValidUTF8(text[:maxErrorDetail], "") + "…"
	}
	return text
}

// statusErrors turns every unsuccessful answer into a [requestError] before
// discordgo sees it: it would lose the status of a 502, and of a 429 that is
// not JSON. Redirects are thereby not followed either.
type statusErrors struct{ next http.RoundTripper }

func (t statusErrors) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		resp.StatusCode = http.StatusOK // discordgo takes 202 for a failure
		return resp, nil
	}
	defer resp.Body.Close()
	// The status stands even if the body is cut short or is not JSON.
	text, _ := io.ReadAll(io.LimitReader(resp.Body, maxErrorBody))
	var said struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(text, &said)
	if said.RetryAfter == 0 { // the header is rounded up to whole seconds
		said.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	}
	return nil, &requestError{
		status:     resp.StatusCode,
		code:       said.Code,
		detail:     string(text),
		retryAfter: time.Duration(said.RetryAfter * float64(time.Second)),
	}
}
