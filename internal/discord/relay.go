package discord

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// Gateway opcodes and events.
const (
	opDispatch       = 0
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11

	interactionEvent = "INTERACTION_CREATE"
)

// maxEvent is far above READY for the 2,500 servers that one connection may hold.
const maxEvent = 8 << 20

var (
	errReconnect    = errors.New("asked to reconnect")
	errSessionEnded = errors.New("the session is no longer valid")
)

// relay is one gateway connection, passed on to discordgo through a pipe.
//
// discordgo identifies, resumes, sends heartbeats and dispatches events, but
// cannot be supervised on a socket of its own: it hides close codes, deadlocks
// on op 7 or op 11 before READY, answers every op 9 with an immediate identify,
// never times out, ignores resume_gateway_url, and ends the session whenever it
// closes. The relay keeps those messages and decisions to itself.
type relay struct {
	discord *websocket.Conn
	onReady func(readyEvent)
	onEnd   func()

	heartbeat time.Duration
	ready     bool // READY or RESUMED has come
	useful    bool // an interaction has come
}

// readyEvent is READY. For RESUMED it is empty.
type readyEvent struct {
	ResumeURL         string `json:"resume_gateway_url"`
	Application, User struct{ ID string }
}

// dialRelay connects to Discord, which has until timeout to be ready.
func dialRelay(ctx context.Context, address string, timeout time.Duration) (*relay, error) {
	address, err := versioned(address)
	if err != nil {
		return nil, err
	}
	// The dialler heeds ctx only until TCP is up, not during the upgrade.
	release := func() bool { return false }
	defer func() { release() }()
	dialer := websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: timeout,
		NetDialContext: func(dialling context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(dialling, network, address)
			if err == nil {
				release = context.AfterFunc(ctx, func() { conn.Close() })
			}
			return conn, err
		},
	}
	conn, _, err := dialer.DialContext(ctx, address, http.Header{"User-Agent": {userAgent}})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxEvent)
	conn.SetCloseHandler(func(int, string) error { return nil }) // echoing 1000 would end the session
	conn.SetReadDeadline(time.Now().Add(timeout))
	return &relay{discord: conn}, nil
}

// run carries s over the connection until it ends, and returns why it did. By
// then s is closed and may be run again, to resume.
func (r *relay) run(ctx context.Context, s *session) error {
	near, far := net.Pipe()
	s.Client = &http.Client{Transport: pipeAddress{}}
	s.Dialer = &websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return near, nil }}
	select {
	case <-s.closed: // discordgo may report one disconnection twice
	default:
	}

	var running sync.WaitGroup
	defer running.Wait()
	defer r.onEnd()
	defer far.Close()
	defer r.discord.Close()
	defer context.AfterFunc(ctx, r.leave)()

	running.Go(func() {
		if s.Open() == nil {
			<-s.closed
		}
		near.Close()
	})
	local, err := acceptPipe(far)
	if err != nil {
		return err
	}
	running.Go(func() { r.forwardOutgoing(local) })
	inbox, done := make(chan frame, inboxSize), make(chan struct{})
	defer close(done)
	running.Go(func() { readFrames(r.discord, inbox, done) })
	return r.forwardIncoming(inbox, local, s)
}

// leave ends the session, so that the bot shows as offline at once.
func (r *relay) leave() {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = r.discord.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
	r.discord.Close()
}

// forwardOutgoing leaves a failed write for the reading side to explain: a
// close code may be waiting there.
func (r *relay) forwardOutgoing(local *websocket.Conn) {
	defer r.discord.Close()
	for {
		kind, data, err := local.ReadMessage()
		if err != nil {
			return
		}
		_ = r.discord.WriteMessage(kind, data)
	}
}

func (r *relay) forwardIncoming(inbox <-chan frame, local *websocket.Conn, s *session) error {
	for {
		next := <-inbox
		if next.err != nil {
			return r.explain(next.err)
		}
		var event discordgo.Event
		if err := json.Unmarshal(next.data, &event); err != nil {
			return fmt.Errorf("unreadable event: %w", err)
		}
		forward, err := r.inspect(event)
		if err == nil && forward {
			s.backlog.Store(int64(time.Since(next.arrived)))
			err = local.WriteMessage(websocket.TextMessage, next.data)
		}
		if err != nil {
			return err
		}
	}
}

func (r *relay) explain(err error) error {
	if netErr, ok := errors.AsType[net.Error](err); !ok || !netErr.Timeout() {
		return err
	} else if r.ready {
		return errors.New("a heartbeat went unanswered")
	}
	return errors.New("the handshake stalled")
}

// inspect reports whether discordgo may see the event, or why the connection
// must end.
func (r *relay) inspect(event discordgo.Event) (forward bool, err error) {
	switch event.Operation {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(event.RawData) == "true" {
			return false, errReconnect
		}
		return false, errSessionEnded
	case opHello:
		var hello struct {
			Interval int32 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(event.RawData, &hello) != nil || hello.Interval <= 0 {
			return false, errors.New("no heartbeat interval in Hello")
		}
		r.heartbeat = time.Duration(hello.Interval) * time.Millisecond
	case opHeartbeatACK:
		if r.ready {
			r.expectHeartbeat()
		}
		return r.ready, nil
	case opDispatch:
		return r.inspectDispatch(event)
	}
	return true, nil
}

func (r *relay) inspectDispatch(event discordgo.Event) (forward bool, err error) {
	var ready readyEvent
	switch event.Type {
	case "":
		return false, nil
	case interactionEvent:
		r.useful = true
	case "READY":
		if err := json.Unmarshal(event.RawData, &ready); err != nil {
			return false, fmt.Errorf("unreadable READY: %w", err)
		}
		fallthrough
	case "RESUMED":
		r.ready = true
		r.expectHeartbeat()
		r.onReady(ready)
	}
	return true, nil
}

// expectHeartbeat allows one interval for the next heartbeat to be sent, and
// one for its acknowledgement.
func (r *relay) expectHeartbeat() {
	r.discord.SetReadDeadline(time.Now().Add(2 * r.heartbeat))
}

// pipeAddress answers discordgo's request for the gateway's address. The
// session's dialler ignores it.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://relay.invalid"}`))}, nil
}

// acceptPipe is the server's side of a websocket handshake on conn.
func acceptPipe(conn net.Conn) (*websocket.Conn, error) {
	w := pipeResponse{conn, bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))}
	req, err := http.ReadRequest(w.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(w, req, nil)
}

// pipeResponse is the least [http.ResponseWriter] that can be upgraded.
type pipeResponse struct {
	conn net.Conn
	*bufio.ReadWriter
}

func (pipeResponse) Header() http.Header { return http.Header{} }
func (pipeResponse) WriteHeader(int)     {}

func (w pipeResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return w.conn, w.ReadWriter, nil
}
