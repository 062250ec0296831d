// Package wire holds the parts of Discord's interaction format that discordgo
// v0.28.1 lacks or decodes badly, and the contract between the handlers and
// the transports.
package wire

import (
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// Context says where an interaction happened.
type Context int

// Discord's interaction contexts.
const (
	InServer  Context = 0
	InBotDM   Context = 1
	InGroupDM Context = 2 // any DM that other people can read
)

// Interaction is an incoming command, click, form or autocomplete request,
// decoded from Discord's JSON with [json.Unmarshal].
type Interaction struct {
	ID             string                    `json:"id"`
	AppID          string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Channel        Channel                   `json:"channel"`
	Context        *Context                  `json:"context"`
	AppPermissions string                    `json:"app_permissions"`
	Member         struct{ User User }       `json:"member"`
	User           User                      `json:"user"`
	Message        *Source                   `json:"message"`
	Data           Data                      `json:"data"`
}

// Channel is the channel an interaction came from.
type Channel struct {
	ID   string                `json:"id"`
	Type discordgo.ChannelType `json:"type"`
}

// User is a Discord user. Only the ID is ever read.
type User struct {
	ID string `json:"id"`
}

// Source is the message whose component was used.
type Source struct {
	ID    string                 `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

// Data is the union of every interaction type's payload.
type Data struct {
	Name     string   `json:"name"`
	Options  []Option `json:"options"`
	Resolved struct {
		Attachments map[string]discordgo.MessageAttachment `json:"attachments"`
	} `json:"resolved"`
	CustomID string   `json:"custom_id"`
	Values   []string `json:"values"`
	Fields   []Field  `json:"components"`
}

// Option is a command's option or subcommand.
type Option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Options []Option                               `json:"options"`
	Focused bool                                   `json:"focused"`
}

// Field is a submitted text input, or the label or action row around one.
type Field struct {
	CustomID string  `json:"custom_id"`
	Value    string  `json:"value"`
	Labelled *Field  `json:"component"`
	Row      []Field `json:"components"`
}

// UserID returns who acted, in a server or out of one.
func (i *Interaction) UserID() string {
	if i.Member.User.ID != "" {
		return i.Member.User.ID
	}
	return i.User.ID
}

// Alone reports whether nobody but the user can read the channel.
func (i *Interaction) Alone() bool {
	if i.Context != nil {
		return *i.Context == InBotDM
	}
	// Without a context there are no user installs, so a DM is with the bot.
	return i.GuildID == "" && i.Channel.Type != discordgo.ChannelTypeGroupDM
}

// MayAttach reports whether a reply may carry files.
func (i *Interaction) MayAttach() bool {
	if i.AppPermissions == "" {
		return i.GuildID == ""
	}
	granted, err := strconv.ParseUint(i.AppPermissions, 10, 64)
	return err == nil && granted&(discordgo.PermissionAttachFiles|discordgo.PermissionAdministrator) != 0
}

// Field returns what was typed in the form's input with that ID.
func (d Data) Field(id string) string {
	return findField(d.Fields, id)
}

func findField(fields []Field, id string) string {
	for _, f := range fields {
		switch {
		case f.CustomID == id:
			return f.Value
		case f.Labelled != nil && f.Labelled.CustomID == id:
			return f.Labelled.Value
		}
		if value := findField(f.Row, id); value != "" {
			return value
		}
	}
	return ""
}
