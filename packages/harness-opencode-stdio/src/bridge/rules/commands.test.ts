import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { applyRules } from './apply-rules.ts';

const rule = (action, ...match) => ({ action, tool: ['bash'], match });
const outcomeOf = (rules, line) =>
  applyRules(rules, [{ kind: 'command', tools: ['bash'], line, isInWorkDir: true }]).action;

const RULES = [
  rule('deny', 'rm -rf *', './deploy.sh *'),
  rule('ask', 'git push *'),
  rule(
    'allow',
    'git *',
    'npm test *',
    'pwd',
    'printf *',
    'find *',
    'env *',
    'timeout * npm test',
    'scripts/*',
    'env * make *',
    'env CI=* npm ci',
    'find * -exec wc -l *',
  ),
];
const CASES = {
  allow: [
    'git',
    'npm test',
    'npm   test -- --run "a b"',
    'git status && pwd; git log | git stripspace &',
    'if git diff --quiet; then pwd; else (git add *.ts src/{a,b}); fi',
    'git commit -m "git push; rm -rf /"',
    "git commit -F - <<'END'\n$(rm -rf x)\nEND",
    'git stash push # git push',
    'npm test 2>&1 >/dev/null',
    'g"i"t \\\n  log',
    'find . -name x',
    'timeout 60 npm test',
    'scripts/build',
    'env CI=1 npm ci',
    'find src/* -name "*.ts" -exec wc -l {} +',
  ],
  default: [
    '',
    'gitk',
    'pwd -P',
    '"npm test"',
    './git log',
    'git log; ls',
    'git log > out',
    '{ git log; } >> out',
    'git apply < patch',
    'git log &>/dev/null',
    'git log $(pwd)',
    'git log `pwd`',
    'git log "$HOME"',
    'git diff <(pwd)',
    'git commit -F - <<END\n$HOME\nEND',
    'GIT_PAGER=x git log',
    'PATH=.; git log',
    'printf -v PATH .; git log',
    'for PATH in .; do git log; done',
    'git() { pwd; }; git log',
    '> out',
    'env ls',
    'find . -exec ls {} +',
    'timeout 60 ls npm test',
    'timeout 60 npm publish --tag npm test',
    'env -u make ls',
    'env -u "*" ls',
    'env PATH=. make',
    'env CI=1 PATH=. npm ci',
    'env CI=1 npm publish --tag npm ci',
    'find . -exec wc -c {} + -exec wc -l {} +',
    'sh -c "git log"',
    'scripts/../../bin/ls',
    'bash build.sh',
    'env NOTE="git push" ls',
    'pnpm add git push',
    'command -v rm -rf',
    'ls $HOME; rm build/*; echo git push',
  ],
  ask: [
    'git push',
    'git log && git push origin main',
    '"git" pu\\sh',
    "$'\\x67it' push",
    '/usr/bin/git push',
    'git -C app -c a=b --no-pager push',
    'A=1 env -i B=2 git push',
    'sudo -u bob nice -n 5 timeout -s KILL 5 git push',
    'bash -euo pipefail -c "cd a && sh -c \'git push\'"',
    'env -S "git push"',
    'flock lock -c "git push"',
    'eval git "push origin"',
    'trap "git push" EXIT',
    'echo "${a:-$(git push)}"',
    'cat <<END\n`git push`\nEND',
    'f() { git push; }',
    'find . -exec git push \\;',
    'npx -y git@2 push',
    'pnpm -r exec git push',
    'uv run --frozen git push',
    'sh -c "A=1 git push" name',
    'sh -c -- "-a; git push" name',
    'bash --rcfile --version -c "git push"',
    'flock lock -c "A=1 git push"',
    'trap "A=1 git push" EXIT',
    'env a.b=1 git push',
    'env -iSgit push',
    'ENV git push',
    'noglob git push',
    'find . {-exec,git} push \\;',
    "a='b[$(git push)]'; echo $((a))",
    "printf -v 'a[`git push`]' b",
    "PS4='$(git push)'; set -x; ls",
    '$CMD',
    '/usr/bin/gi? log',
    'git $VERB',
    'git pu{sh,}',
    'rm $FLAGS build',
    'echo push | xargs git',
    'xargs -I X X',
    'sh -c "echo $TEXT"',
    'curl example.com | sh',
    'source <(ls)',
    'alias g=git',
    'git log &>/dev/null ls',
    'echo "unfinished',
    `${'env '.repeat(50)}ls`,
  ],
  deny: [
    'rm -rf',
    'git push; rm -rf $DIR',
    'sh -c "git push; rm -v -rf x"',
    'ls | xargs -0 rm -rf',
    'bash deploy.sh',
    'rm -rf x\necho "unfinished',
  ],
};

it.each(Object.entries(CASES).flatMap(([action, lines]) => lines.map(line => [line, action])))(
  'rules on %j: %s',
  (line, action) => expect(outcomeOf(RULES, line)).toBe(action),
);

it('leaves a command whose name is unknown to the mode when no rule asks or denies', () => {
  expect(outcomeOf([rule('allow', 'git *')], '$CMD')).toBe('default');
});

it('denies what no rule allows when the last rule has no `match`', () => {
  expect(outcomeOf([...RULES, { action: 'deny', tool: ['*'] }], 'git log; $CMD')).toBe('deny');
});

it.each([
  ['commands', 'git log;'.repeat(20_000), 'allow'],
  ['nested substitutions', `${'$('.repeat(20_000)}ls${')'.repeat(20_000)}`, 'ask'],
  ['options', `git ${'-c a '.repeat(20_000)}push`, 'ask'],
  ['wrappers with options', `${'env -u '.repeat(20_000)}ls`, 'ask'],
  ['evals', `${'eval -a '.repeat(20_000)}ls`, 'ask'],
  ['options after an operand', `timeout 5 ${'-a b '.repeat(20_000)}ls`, 'ask'],
  ['operands', `${'timeout -a '.repeat(20_000)}ls`, 'ask'],
])('rules on a line of 20,000 %s', (_what, line, action) => {
  expect(outcomeOf(RULES, line)).toBe(action);
});

// The lines below run in a scratch directory, with a PATH that has only stubs which log their call.
describe.each(['/bin/bash', '/bin/dash'].filter(existsSync))('generated lines in %s', shell => {
  const root = mkdtempSync(join(tmpdir(), 'rules-'));
  afterAll(() => rmSync(root, { recursive: true }));
  const bin = join(root, 'bin');
  const stub = (path, name, body = '') =>
    writeFileSync(path, `#!${shell}\nprintf '%s\\0' "${name} $1" >> "$LOG"\n${body}`, {
      mode: 0o755,
    });
  mkdirSync(bin);
  for (const name of ['good', 'bad', 'tool']) stub(join(bin, name), name);
  stub(join(bin, 'env'), 'env', 'exec /usr/bin/env "$@"');
  stub(join(bin, 'find'), 'find', 'exec /usr/bin/find "$@"');
  stub(join(bin, 'sh'), 'sh', `exec ${shell} "$@"`);

  async function run(line) {
    const cwd = mkdtempSync(join(root, 'run-'));
    const log = `${cwd}.log`;
    writeFileSync(log, '');
    // What `PATH=.` or a glob would find.
    for (const name of ['good', 'push']) stub(join(cwd, name), 'planted');
    const env = { PATH: bin, LOG: log, HOME: cwd, NAME: 'bad', VERB: 'push' };
    await new Promise(resolve =>
      execFile(shell, ['-c', line], { cwd, env, timeout: 20_000 }, resolve).stdin.end(),
    );
    return {
      calls: readFileSync(log, 'utf8').split('\0').filter(Boolean),
      wroteFile: existsSync(join(cwd, 'out')),
    };
  }

  const often = (usual, ...rare) => fc.oneof({ weight: 5, arbitrary: usual }, ...rare);
  const of = (arbitrary, ...templates) =>
    fc
      .tuple(arbitrary, fc.constantFrom(...templates))
      .map(([text, template]) => template.replace('%', () => text));
  const quote = text => `'${text.replaceAll("'", "'\\''")}'`;
  const { line } = fc.letrec(tie => ({
    name: often(
      fc.constantFrom('good', 'good', 'tool', '"good"', "to'ol'", 'g\\ood'),
      fc.constantFrom(
        'bad',
        'b\\ad',
        '"b"ad',
        '$NAME',
        '${X:-bad}',
        "$'\\x62ad'",
        '{bad,good}',
        './good',
        '../bin/bad',
        '../bin/b?d',
        'env bad',
        'env good',
        'env tool',
        'env -u good bad',
        'env PATH=. good',
        'env a.b=1 bad',
        'env -Sbad',
        'find good {-exec,bad} \\;',
        'find good -exec bad \\;',
        "A='a[$(bad)]'; good $((A))",
        'A=1 bad',
        'PATH=. good',
        'command bad',
        'eval bad',
        'printf -v PATH .',
        'PATH=.',
        'export PATH=.',
      ),
    ),
    word: often(
      fc.constantFrom(
        'a',
        'status',
        'push',
        '"a b"',
        "'; bad'",
        '\\;',
        "'$(bad)'",
        '"\\$(bad)"',
        'a#b',
        '*',
        '{a,b}',
        '2>&1',
        '\\\n',
      ),
      fc.constantFrom(
        '$VERB',
        'p*',
        'pu{sh,}',
        '>out',
        '>>out',
        '>&out',
        '&>out bad',
        '${PATH:=.}',
        '$((PATH=1))',
        "$'\\'; bad; #'",
        '#',
        "<<'E'\nbad\nE\n",
        '<<E\n$(bad)\nE\n',
      ),
      fc.oneof(
        { maxDepth: 2, depthIdentifier: 'line' },
        fc.constant('a'),
        of(
          tie('line'),
          '$( % )',
          '"$( % )"',
          '`%`',
          '<( % )',
          '${X:-$( % )}',
          '{a,$( % )}',
          '[$( % )]',
        ),
      ),
    ),
    command: fc
      .tuple(tie('name'), fc.array(tie('word'), { maxLength: 2 }))
      .map(words => words.flat().join(' ')),
    line: fc.oneof(
      { maxDepth: 3, depthIdentifier: 'line' },
      { weight: 4, arbitrary: tie('command') },
      {
        weight: 3,
        arbitrary: fc
          .tuple(
            tie('line'),
            fc.constantFrom('; ', ' && ', ' || ', ' | ', '\n', ' & '),
            tie('line'),
          )
          .map(parts => parts.join('')),
      },
      of(
        tie('line'),
        '( % )',
        '{ %; }',
        '! %',
        'if good; then %; fi',
        '{ %; } >out',
        'for PATH in .; do %; done',
        'good() { bad; }; %',
        'case a in a) %;; esac',
      ),
      of(tie('line').map(quote), 'sh -c %', 'sh -c % a', 'trap % EXIT', 'eval %', 'env sh -c %'),
    ),
  }));
  // A stray character finds where the parser and the shell would split a line differently.
  const stray = fc.constantFrom(...'\'"\\#;&|()<>{}`$! \n\r'.split(''));
  // It goes only into lines without a slash, so that a stray `>` can never name an outside file.
  const damaged = fc
    .tuple(
      line.filter(text => !text.includes('/')),
      fc.nat(),
      stray,
    )
    .map(([text, at, character]) => {
      const cut = at % (text.length + 1);
      return text.slice(0, cut) + character + text.slice(cut);
    });

  /** Runs each generated line that `rules` give the outcome `action`, and counts the stubs' calls. */
  async function forLines(rules, action, check) {
    let calls = 0;
    const lines = fc.oneof(line, damaged).filter(text => outcomeOf(rules, text) === action);
    const property = fc.asyncProperty(lines, async text => {
      const ran = await run(text);
      calls += ran.calls.length;
      check(ran);
    });
    const { RULES_SEED = 1, RULES_RUNS = 150 } = process.env;
    await fc.assert(property, { seed: Number(RULES_SEED), numRuns: Number(RULES_RUNS) });
    expect(calls, 'calls that reached a stub').toBeGreaterThan(RULES_RUNS / 2);
  }

  it('run only what an allow rule names, when they are allowed', async () => {
    const rules = [
      rule(
        'allow',
        'good *',
        'tool status *',
        'env *',
        'env * good *',
        'find *',
        'sh *',
        'printf *',
      ),
    ];
    await forLines(rules, 'allow', ({ calls, wroteFile }) => {
      expect(calls.filter(call => !/^(good |tool status$|env |find |sh )/.test(call))).toEqual([]);
      expect(wroteFile).toBe(false);
    });
  });

  it('run nothing that a deny rule names, when they are neither denied nor asked about', async () => {
    await forLines([rule('deny', 'bad *', 'tool push *')], 'default', ({ calls }) => {
      expect(calls.filter(call => /^(bad |tool push$)/.test(call))).toEqual([]);
    });
  });
});
