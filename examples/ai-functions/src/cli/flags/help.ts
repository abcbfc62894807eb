import { KEY_ADVICE } from '../../lib/keys.ts';

export const HELP: string = `Usage: npm start -- [options] [prompt]

Runs the OpenCode coding agent in a sandbox. For a real model,
${KEY_ADVICE}.
Text on stdin is added to the prompt. With neither, it opens a chat on a terminal.
With no key and no prompt it runs the demo.

The task:
  -d, --dir <path>        The project to work on (default: a new scratch project)
  -m, --model <id>        Such as anthropic/claude-sonnet-4-5 or openai/gpt-5
  -b, --background        Start the task, print the session's id and return
      --max-cost <usd>    End a turn once it has cost this much
      --max-steps <n>     End a turn after this many model calls. A background
                          task with no cap gets 200

What the agent may do (by default it edits the project, and asks before the rest):
      --allow <pattern>   Run matching commands without asking, as in 'npm test *'
      --ask <pattern>     Ask about matching commands every time, even with --yes
      --deny <pattern>    Refuse matching commands. Add a reason as in
                          'git push * # Open a pull request instead'
  -y, --yes               Ask about nothing but what --ask names
      --network <what>    What commands can reach: public (default), none, host, or
                          a list such as registry.npmjs.org,localhost:5432
      --allow-unconfined  Where bubblewrap does not work, run with no isolation
      --forward-key       Let the provider's credentials into the sandbox, as Bedrock needs

Sessions (an id can be "last"):
      --list              List the sessions, and which of them run, wait or have ended
  -r, --resume <id>       Continue a session. With no prompt, follow its background
                          task, and answer it when it waits
      --stop <id>         End whatever a session is doing, and keep the session
      --delete <id>       Delete a session, its sandbox and its scratch project

Other:
      --json              Write one JSON event per line to stdout (use npm start -s)
      --stdin             Wait for stdin however long it is silent (default: 3 s)
      --demo              Fix a failing test with the scripted model, even with a key
      --no-install        Use this workspace's OpenCode, and install none in the sandbox
  -v, --version           Show the version
  -h, --help              Show this text

--allow, --ask, --deny and --network can be repeated, and a session remembers them.

Exit codes:
  0  Done               3    A call was denied as there was no terminal to ask on
  1  The turn failed    4    The turn reached --max-cost or --max-steps
  2  Wrong usage        5    The background task waits for an answer
                        130  Ctrl-C (128 plus the number of any other signal)
`;
