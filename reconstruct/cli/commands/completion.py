"""The `completion` command."""

import click
from click.shell_completion import get_completion_class

from reconstruct.cli import console


@click.command(
    "completion",
    epilog="""\b
Examples:
  eval "$(reconstruct completion bash)"     in ~/.bashrc
  eval "$(reconstruct completion zsh)"      in ~/.zshrc
  reconstruct completion fish | source      in ~/.config/fish/config.fish""",
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that completes commands, options and file names in a shell."""
    completion_class = get_completion_class(shell)
    assert completion_class, "click knows all three shells"
    app = context.find_root().command
    completion = completion_class(app, {}, prog_name="reconstruct", complete_var="_RECONSTRUCT_COMPLETE")
    console.show(completion.source())
