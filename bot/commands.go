package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/wire"
)

// slash is a command's definition and its handler.
type slash struct {
	name, description string
	options           []*discordgo.ApplicationCommandOption
	run               func(*call, context.Context, *options) (wire.Response, error)
}

func slashes() []slash {
	return []slash{hackCommand(), wordleCommand(), sessionCommand(), reviewCommand(), watchCommand(), helpCommand()}
}

// Commands returns the slash commands to register. They work wherever the app
// can be installed.
func Commands() []wire.Command {
	var commands []wire.Command
	for _, s := range slashes() {
		commands = append(commands, wire.Command{
			ApplicationCommand: discordgo.ApplicationCommand{
				Type: discordgo.ChatApplicationCommand, Name: s.name, Description: s.description, Options: s.options,
			},
			Contexts:         []wire.Context{wire.InServer, wire.InBotDM, wire.InGroupDM},
			IntegrationTypes: []wire.Install{wire.ServerInstall, wire.UserInstall},
		})
	}
	return commands
}

func (c *call) command(ctx context.Context) (wire.Response, error) {
	for _, s := range slashes() {
		if s.name == c.in.Data.Name {
			return s.run(c, ctx, &options{given: c.in.Data.Options})
		}
	}
	return wire.Response{}, refusal.Newf("I have no command %s. /help lists mine.", refusal.Quote(c.in.Data.Name))
}

const (
	textOption    = discordgo.ApplicationCommandOptionString
	numberOption  = discordgo.ApplicationCommandOptionInteger
	switchOption  = discordgo.ApplicationCommandOptionBoolean
	pictureOption = discordgo.ApplicationCommandOptionAttachment
	subcommand    = discordgo.ApplicationCommandOptionSubCommand
)

func option(kind discordgo.ApplicationCommandOptionType, name, description string) *discordgo.ApplicationCommandOption {
	return &discordgo.ApplicationCommandOption{Type: kind, Name: name, Description: description}
}

func completedOption(name, description string) *discordgo.ApplicationCommandOption {
	o := option(textOption, name, description)
	o.Autocomplete = true
	return o
}

func choiceOption[T ~string](name, description string, values ...T) *discordgo.ApplicationCommandOption {
	o := option(textOption, name, description)
	for _, value := range values {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: string(value), Value: string(value)})
	}
	return o
}

func privateOption() *discordgo.ApplicationCommandOption {
	return option(switchOption, "private", "Play a game that only you see; stays until you set it to False")
}
