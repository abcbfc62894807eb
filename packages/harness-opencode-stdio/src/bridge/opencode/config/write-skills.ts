import { dirname, join } from 'node:path';
import type { TurnSetup } from '../../../protocol/turn-setup.ts';
import type { FileSystem } from '../../os/system.ts';

const withoutByteOrderMark = (text: string): string => text.replace(/^\ufeff/, '');

export function writeSkills(skills: TurnSetup['skills'], skillsDir: string, fs: FileSystem): void {
  fs.rmSync(skillsDir, { recursive: true, force: true });
  fs.mkdirSync(skillsDir);
  for (const { name, description, content, files } of skills) {
    // A JSON string is also a YAML string.
    const header = `---\nname: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(description)}\n---\n`;
    for (const file of [
      ...files,
      { path: 'SKILL.md', content: `${header}\n${withoutByteOrderMark(content)}` },
    ]) {
      const path = join(skillsDir, name, file.path);
      const text = withoutByteOrderMark(file.content);
      const isScript = text.startsWith('#!') || file.path.endsWith('.sh');
      fs.mkdirSync(dirname(path), { recursive: true });
      // Neither the kernel nor a shell can run a script with Windows line ends.
      if (isScript) fs.writeFileSync(path, text.replaceAll('\r\n', '\n'), { mode: 0o755 });
      else fs.writeFileSync(path, file.content);
    }
  }
}
