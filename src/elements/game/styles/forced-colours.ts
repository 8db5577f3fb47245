import { css } from 'lit';

/** Forced colours drop backgrounds, so what only a background tells needs another way. */
export const forcedColourStyles = css`
  @media (forced-colors: active) {
    .pips,
    .rounds,
    progress,
    .legend .guess,
    [aria-sort] button::after {
      forced-color-adjust: none;
    }
    .segmented [aria-pressed='true'],
    :is(.calendar, .legend) .won {
      background: SelectedItem;
      color: SelectedItemText;
      forced-color-adjust: none;
    }
    .calendar .lost {
      border: 3px double;
    }
    .legend .lost {
      border-width: 3px;
      border-style: double;
    }
  }
`;
