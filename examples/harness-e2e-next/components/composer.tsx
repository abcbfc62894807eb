import { useState, type ReactNode } from 'react';

/** Without `onSubmit` the user can type but not send. */
export function Composer(props: {
  suggestions: string[];
  onSubmit: ((prompt: string) => void) | undefined;
  onStop?: () => void;
}): ReactNode {
  const { suggestions, onSubmit, onStop } = props;
  const [draft, setDraft] = useState('');
  const canSend = onSubmit !== undefined && draft.trim() !== '';

  function submit(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (!canSend) return;
    onSubmit(draft);
    setDraft('');
  }

  return (
    <footer>
      {onSubmit && (
        <div className="suggestions">
          {suggestions.map(prompt => (
            <button key={prompt} onClick={() => onSubmit(prompt)}>
              {prompt}
            </button>
          ))}
        </div>
      )}
      <form onSubmit={submit}>
        <textarea
          aria-label="Prompt"
          placeholder="Tell OpenCode what to do"
          rows={1}
          value={draft}
          onChange={event => setDraft(event.target.value)}
          onKeyDown={event => {
            // Enter also confirms a word in Korean, Japanese and Chinese input.
            const { key, shiftKey, isComposing } = event.nativeEvent;
            if (key === 'Enter' && !shiftKey && !isComposing) submit(event);
          }}
        />
        {onStop ? (
          <button key="stop" type="button" onClick={onStop}>
            Stop
          </button>
        ) : (
          <button key="send" className="primary" disabled={!canSend}>
            Send
          </button>
        )}
      </form>
    </footer>
  );
}
