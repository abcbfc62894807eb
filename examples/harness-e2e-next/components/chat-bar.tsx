import { useState, type ReactNode } from 'react';
import type { ChatSummary } from '../shared/protocol.ts';
import { ChangesDialog } from './changes-dialog.tsx';
import { formatCost, formatTokens } from './format.ts';

export function ChatBar({
  id,
  summary,
}: {
  id: string;
  summary: Omit<ChatSummary, 'id'>;
}): ReactNode {
  const [showsChanges, setShowsChanges] = useState(false);
  const { title, costUsd, context } = summary;
  return (
    <div className="bar">
      <h1>{title}</h1>
      {context && (
        <label>
          <span>Context</span>
          {context.limitTokens && <meter value={context.usedTokens} max={context.limitTokens} />}
          {formatTokens(context.usedTokens)}
          {context.limitTokens && ` of ${formatTokens(context.limitTokens)}`}
        </label>
      )}
      <span title="The cost of this chat">
        {costUsd === undefined ? 'Cost unknown' : formatCost(costUsd)}
      </span>
      <button onClick={() => setShowsChanges(true)}>Changes</button>
      {showsChanges && <ChangesDialog id={id} onClose={() => setShowsChanges(false)} />}
    </div>
  );
}
