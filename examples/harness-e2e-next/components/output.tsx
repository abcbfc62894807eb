import Anser from 'anser';
import { memo, type ReactNode } from 'react';

/** A command's output, with its colours as classes so that each theme can keep them readable. */
export const Output = memo(function Output({ text }: { text: string }): ReactNode {
  const pieces = Anser.ansiToJson(text.trimEnd(), { use_classes: true, remove_empty: true });
  return (
    <div className="output">
      <pre>
        {pieces.map(({ content, fg, decorations }, index) => (
          <span
            key={index}
            className={[
              fg?.replace('bright-', ''),
              ...decorations.map(name => `ansi-${name}`),
            ].join(' ')}
          >
            {content}
          </span>
        ))}
      </pre>
    </div>
  );
});
