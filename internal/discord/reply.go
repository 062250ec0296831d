package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/wire"
)

// errUnsendable marks a response that is the handler's mistake.
var errUnsendable = errors.New("the response cannot be sent")

// reply is the sending side of one interaction. One goroutine uses it at a time.
type reply struct {
	client  *Client
	log     *slog.Logger
	in      *wire.Interaction // without its token, which no handler needs
	token   string
	arrived time.Time
	first   *inline                // nil on the gateway
	webhook *discordgo.RateLimiter // nil before a deferral

	acknowledged time.Duration
	deferred     bool
	// placeholder says who sees the "thinking" message, while there is one.
	placeholder *wire.Visibility
}

// receive decodes an interaction that has just arrived.
func (d *dispatcher) receive(data []byte) (*reply, error) {
	r := &reply{client: d.client, log: d.log, in: new(wire.Interaction), arrived: time.Now()}
	if err := json.Unmarshal(data, r.in); err != nil {
		return nil, err
	}
	r.token, r.in.Token = r.in.Token, ""
	if r.in.Type != discordgo.InteractionPing && (r.in.ID == "" || r.token == "") {
		return nil, errors.New("no ID or no token")
	}
	return r, nil
}

func (r *reply) report(outcome Outcome) Report {
	return Report{Type: r.in.Type, Command: r.in.Data.Name, Outcome: outcome, Deferred: r.deferred, Acknowledged: r.acknowledged}
}

// postpone acknowledges the interaction without answering it: silently if it
// came from a message, which may yet be updated, and otherwise with a placeholder.
func (r *reply) postpone(ctx context.Context, v wire.Visibility) error {
	deferral := wire.Response{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if r.in.Message == nil {
		deferral.Type = discordgo.InteractionResponseDeferredChannelMessageWithSource
		deferral.Message.Visibility = v
		r.placeholder = &v
	}
	r.deferred, r.webhook = true, discordgo.NewRatelimiter()
	return r.callBack(ctx, deferral)
}

// send delivers the response. If Discord refuses it, the player gets its text
// alone, and failing that an apology.
func (r *reply) send(ctx context.Context, response wire.Response) error {
	err := r.deliver(ctx, response)
	if failure(err).badBody() && response.Message.Picture != nil {
		r.log.Warn("Discord refused a reply with a picture; sending its text alone", "interaction", r.in.ID, "error", err)
		response.Message.Picture = nil
		err = r.deliver(ctx, response)
	}
	if failure(err).badBody() || errors.Is(err, errUnsendable) {
		return errors.Join(err, r.deliver(ctx, notice(r.in, apologyText)))
	}
	return err
}

func (r *reply) deliver(ctx context.Context, response wire.Response) error {
	if !allowed(r.in, response.Type) {
		return fmt.Errorf("%w: type %d does not answer an interaction of type %d", errUnsendable, response.Type, r.in.Type)
	}
	m := response.Message
	switch {
	case !r.deferred && m.Picture == nil && r.first.open():
		return r.answerInline(response)
	case !r.deferred:
		return r.callBack(ctx, response)
	case response.Type == discordgo.InteractionResponseDeferredMessageUpdate:
		return nil
	case response.Type == discordgo.InteractionResponseUpdateMessage,
		r.placeholder != nil && *r.placeholder == m.Visibility:
		return r.edit(ctx, m)
	}
	if err := r.clearPlaceholder(ctx); err != nil {
		return err
	}
	return r.request(ctx, http.MethodPost, r.webhookPath(), newMessage(m), m.Picture)
}

// allowed reports whether a handler may answer in with that type of response.
func allowed(in *wire.Interaction, response discordgo.InteractionResponseType) bool {
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return response == discordgo.InteractionApplicationCommandAutocompleteResult
	}
	switch response {
	case discordgo.InteractionResponseChannelMessageWithSource:
		return true
	case discordgo.InteractionResponseUpdateMessage, discordgo.InteractionResponseDeferredMessageUpdate:
		return in.Message != nil
	case discordgo.InteractionResponseModal:
		return in.Type != discordgo.InteractionModalSubmit
	}
	return false
}

// clearPlaceholder must succeed before a follow-up, which would otherwise fill
// the placeholder and take on its visibility.
func (r *reply) clearPlaceholder(ctx context.Context) error {
	if r.placeholder == nil {
		return nil
	}
	_, err := r.client.do(ctx, request{method: http.MethodDelete, path: r.originalPath(), secret: r.token, limits: r.webhook})
	if err != nil && failure(err).code != codeUnknownMessage {
		text := "Answered privately."
		if *r.placeholder == wire.Private {
			text = "Answered below."
		}
		if err := r.edit(ctx, wire.Message{Content: text}); err != nil {
			return err
		}
	}
	r.placeholder = nil
	return nil
}

func (r *reply) edit(ctx context.Context, m wire.Message) error {
	return r.request(ctx, http.MethodPatch, r.originalPath(), replacement(m), m.Picture)
}

// callBack sends the first response over REST.
func (r *reply) callBack(ctx context.Context, response wire.Response) error {
	path := "/interactions/" + url.PathEscape(r.in.ID) + "/" + url.PathEscape(r.token) + "/callback"
	content, err := encode(newCallback(response), response.Message.Picture)
	if err != nil {
		return err
	}
	_, err = r.client.do(ctx, request{method: http.MethodPost, path: path, body: content, secret: r.token})
	if failed := failure(err); err != nil && !(failed.code == codeAcknowledged && failed.doubtful) {
		return err
	}
	r.acknowledged = time.Since(r.arrived)
	r.first.close()
	return nil
}

func (r *reply) answerInline(response wire.Response) error {
	content, err := encode(newCallback(response), nil)
	if err != nil {
		return err
	}
	if err := r.first.write(content); err != nil {
		return err
	}
	r.acknowledged = time.Since(r.arrived)
	return nil
}

func (r *reply) request(ctx context.Context, method, path string, m message, picture *wire.Picture) error {
	content, err := encode(m, picture)
	if err != nil {
		return err
	}
	_, err = r.client.do(ctx, request{method: method, path: path, body: content, secret: r.token, limits: r.webhook})
	return err
}

func (r *reply) webhookPath() string {
	return "/webhooks/" + url.PathEscape(r.in.AppID) + "/" + url.PathEscape(r.token)
}

func (r *reply) originalPath() string { return r.webhookPath() + "/messages/@original" }
