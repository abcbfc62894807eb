import { useState, type ReactNode } from 'react';

const SHOWN_AT_FIRST = 20;

export function FoldedList({ label, items }: { label: string; items: ReactNode[] }): ReactNode {
  const [isUnfolded, setIsUnfolded] = useState(false);
  const shown = isUnfolded ? items : items.slice(0, SHOWN_AT_FIRST);
  if (items.length === 0) return null;
  return (
    <section className="folded" aria-label={label}>
      <h3>{label}</h3>
      <ul>
        {shown.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
      {shown.length < items.length && (
        <button onClick={() => setIsUnfolded(true)}>
          Show all {items.length.toLocaleString('en')}
        </button>
      )}
    </section>
  );
}
