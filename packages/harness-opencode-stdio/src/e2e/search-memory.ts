// Looks for a text in the memory of the processes of a bubblewrap sandbox that a test started.
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
} from 'node:fs';

const PAGE = 4096;
const PAGES_AT_ONCE = 4096;

/** The names of the processes in the pid namespace `namespace` whose memory or environment holds `text`. */
export function searchMemory(namespace, text) {
  const needles = [Buffer.from(text), Buffer.from(text, 'utf16le')];
  return readdirSync('/proc')
    .filter(pid => /^\d+$/.test(pid) && namespaceOf(pid) === namespace)
    .flatMap(pid => {
      try {
        const name = readFileSync(`/proc/${pid}/comm`, 'utf8').trim();
        return holds(pid, needles) ? [name] : [];
      } catch (error) {
        // A short command may end while it is being read.
        if (existsSync(`/proc/${pid}/cwd`)) throw error;
        return [];
      }
    });
}

function namespaceOf(pid) {
  try {
    return readlinkSync(`/proc/${pid}/ns/pid`);
  } catch (error) {
    // The process has ended, or belongs to another user.
    if (['ENOENT', 'EACCES', 'ESRCH', 'EPERM'].includes(error.code)) return undefined;
    throw error;
  }
}

/** The stack, which holds the arguments and the environment, is one of the writable regions. */
function holds(pid, needles) {
  const smaps = readFileSync(`/proc/${pid}/smaps`, 'utf8');
  const regions = smaps.matchAll(/^(\w+)-(\w+) rw.*\n(?:.*\n)*?Rss: +(\d+)/gm);
  const [memory, pagemap] = ['mem', 'pagemap'].map(name => openSync(`/proc/${pid}/${name}`));
  const entries = Buffer.alloc(PAGES_AT_ONCE * 8);
  const bytes = Buffer.alloc((PAGES_AT_ONCE + 1) * PAGE);
  try {
    for (const [, from, to, resident] of regions) {
      if (resident === '0') continue;
      const end = parseInt(to, 16);
      for (let start = parseInt(from, 16); start < end; start += PAGES_AT_ONCE * PAGE) {
        // OpenCode reserves gigabytes that it never touches. The top bits mark a page in use.
        readSync(pagemap, entries, 0, entries.length, (start / PAGE) * 8);
        if (!entries.some((byte, index) => index % 8 === 7 && byte >= 0x40)) continue;
        const length = readMapped(memory, bytes.subarray(0, end - start), start);
        if (needles.some(needle => bytes.subarray(0, length).includes(needle))) return true;
      }
    }
    return false;
  } finally {
    closeSync(memory);
    closeSync(pagemap);
  }
}

/** A running process may have given the region back since it was listed. */
function readMapped(memory, bytes, address) {
  try {
    return readSync(memory, bytes, 0, bytes.length, address);
  } catch (error) {
    if (error.code === 'EIO') return 0;
    throw error;
  }
}
