// The framework prints every failed turn, with its stack, straight to stderr. Through the console
// instead, vitest shows that only for a test that fails.
const write = process.stderr.write.bind(process.stderr);

process.stderr.write = (chunk, ...rest) => {
  if (!String(chunk).startsWith('[harness:')) return write(chunk, ...rest);
  console.error(chunk);
  return true;
};
