import { common } from '@shared/messages/common';
import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { dismissAnnouncement, useAnnouncement } from '../state/announcements';
import { IconButton } from '../ui/button';
import { Notice } from '../ui/notice';

const GOOD_NEWS_STAYS = 5000;

/** The latest announcement. Good news fades; a warning or refusal waits to be read. */
export function Toast(): ReactNode {
  const { current } = useAnnouncement();
  useEffect(() => {
    if (current?.tone !== 'good') return;
    const timer = setTimeout(dismissAnnouncement, GOOD_NEWS_STAYS);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div className="toast" aria-live="polite" data-react-aria-top-layer>
      {current && (
        <Notice {...current}>
          <IconButton label={common.dismiss} icon={X} compact onPress={dismissAnnouncement} />
        </Notice>
      )}
    </div>
  );
}
