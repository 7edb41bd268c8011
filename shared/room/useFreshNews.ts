import { useEffect, useState } from "preact/hooks";
import type { AnnouncementView, View } from "shared/protocol";

const SHOWN_MS = 9000;

/** The announcements made since the page opened that have not yet been up long enough to read. */
export function useFreshNews(view: View): AnnouncementView[] {
  const newest = view.announcements[view.announcements.length - 1]?.id ?? 0;
  const [read, setRead] = useState(newest);
  useEffect(() => {
    setTimeout(() => setRead(newest), SHOWN_MS);
  }, [newest]);
  return view.announcements.filter(({ id }) => id > read);
}
