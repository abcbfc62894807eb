import { useState, type ReactNode } from 'react';

/** Without `onSubmit` the user can type but not send. The text stays until that gives `true`. */
export function Composer(props: {
  suggestions: string[];
  onSubmit: ((prompt: string) => Promise<boolean>) | undefined;
  onStop?: () => void;
}): ReactNode {
  const { suggestions, onSubmit, onStop } = props;
  const [draft, setDraft] = useState('');
  const [isSending, setIsSending] = useState(false);
  const canSend = onSubmit !== undefined && !isSending && draft.trim() !== '';

  function submit(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (canSend) void send(draft);
  }

  async function send(prompt: string): Promise<void> {
    setIsSending(true);
    if (await onSubmit?.(prompt)) setDraft(current => (current === prompt ? '' : current));
    setIsSending(false);
  }

  return (
    <footer>
      {onSubmit && (
        <div className="suggestions">
          {suggestions.map(prompt => (
            <button key={prompt} disabled={isSending} onClick={() => void send(prompt)}>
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
