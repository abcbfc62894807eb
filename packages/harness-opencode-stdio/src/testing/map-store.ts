/** A `SessionStore` in memory that counts what is written, and fails where a test says so. */
export class MapStore {
  values = new Map();
  bytesWritten = 0;
  /** Is told of each call before it takes effect, and may throw or hang. */
  before = () => Promise.resolve();

  async get(key) {
    await this.before('get', key);
    return this.values.get(key);
  }

  async set(key, bytes) {
    await this.before('set', key);
    this.bytesWritten += bytes.length;
    this.values.set(key, bytes);
  }

  async delete(key) {
    await this.before('delete', key);
    this.values.delete(key);
  }
}
