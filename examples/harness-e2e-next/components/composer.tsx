import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';

/** A text that survives a reload of its tab. */
function useDraft(key: string): [string, (change: (current: string) => string) => void] {
  const [draft, setDraft] = useState('');
  const latest = useRef('');
  useEffect(() => setDraft((latest.current = sessionStorage.getItem(key) ?? '')), [key]);
  function update(change: (current: string) => string): void {
    setDraft((latest.current = change(latest.current)));
    sessionStorage.setItem(key, latest.current);
  }
  return [draft, update];
}

export function Composer(props: {
  draftKey: string;
  /** A prompt that the user gets back, as after an undo. */
  returned?: string;
  /** The prompt of the unfinished turn, which a page that was reloaded too early still has as its draft. */
  underWay?: string;
  suggestions: string[];
  /** Without it the user can type but not send. The text stays until it gives `true`. */
  onSubmit: ((prompt: string) => Promise<boolean>) | undefined;
  onStop?: () => void;
}): ReactNode {
  const { draftKey, returned, underWay, suggestions, onSubmit, onStop } = props;
  const [draft, updateDraft] = useDraft(`draft-${draftKey}`);
  const [isSending, setIsSending] = useState(false);
  const canSend = onSubmit !== undefined && !isSending && draft.trim() !== '';

  const clear = (prompt: string | undefined): void =>
    updateDraft(current => (current.trim() === prompt?.trim() ? '' : current));
  const onUnderWay = useEffectEvent(clear);
  useEffect(() => onUnderWay(underWay), [underWay]);
  const onReturned = useEffectEvent((prompt: string) => updateDraft(current => current || prompt));
  useEffect(() => {
    if (returned === undefined) return undefined;
    onReturned(returned);
    // A redo takes the prompt back.
    return () => onUnderWay(returned);
  }, [returned]);

  function submit(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (canSend) void send(draft);
  }

  async function send(prompt: string): Promise<void> {
    setIsSending(true);
    if (await onSubmit?.(prompt)) clear(prompt);
    setIsSending(false);
  }

  return (
    <footer>
      {onSubmit && suggestions.length > 0 && (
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
          onChange={event => updateDraft(() => event.target.value)}
          onKeyDown={event => {
            // Enter also confirms a word in Korean, Japanese and Chinese input.
            const { key, shiftKey, isComposing } = event.nativeEvent;
            if (key === 'Enter' && !shiftKey && !isComposing) submit(event);
          }}
        />
        {/* Beside Send and never in its place, where a double click would hit it. */}
        {onStop && (
          <button type="button" onClick={onStop}>
            Stop
          </button>
        )}
        <button className="primary" disabled={!canSend}>
          Send
        </button>
      </form>
    </footer>
  );
}
