import { type ReactElement, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { RoomAnswer } from '../../server/roomProtocol.js';
import { callApi, codeOf } from '../server/api.js';
import { Page } from '../shell/Page.js';
import { Loading } from '../shell/PageBoundary.js';
import { useRoomText } from './locales/en.js';
import { keepSeat } from './seats.js';

/**
 * Keeps a private link's key once the server has confirmed it, so that a wrong one cannot replace the
 * right one. It then leaves the address, where a projector would show it.
 */
export function OwnersLink({ code, ownerKey }: { code: string; ownerKey: string }): ReactElement {
  const text = useRoomText();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    let isShown = true;
    callApi<RoomAnswer>(`rooms/${code}/state`, { ownerKey }).then(
      ({ isOwner }) => {
        if (!isOwner) return setProblem('wrong-link');
        keepSeat(code, { ownerKey });
        if (isShown) navigate(`/room/${code}`, { replace: true });
      },
      (error) => setProblem(codeOf(error)),
    );
    return () => {
      isShown = false;
    };
  }, [code, ownerKey]);
  if (!problem) return <Loading />;
  return (
    <Page name="rooms" closesTo="/rooms">
      <div className="well message">
        <p role="alert">{text.problems[problem] ?? text.wrongLink}</p>
        <Link className="button" href="/rooms">
          {text.allRooms}
        </Link>
      </div>
    </Page>
  );
}
