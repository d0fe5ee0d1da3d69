import { type FormEvent, type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { hasServer } from '../server/address.js';
import { Button } from '../shell/Button.js';
import { TextField } from '../shell/controls.js';
import { useText } from '../shell/locales/en.js';
import { Page } from '../shell/Page.js';
import { useRoomText } from './locales/en.js';
import { NewRoom } from './NewRoom.js';
import { codeIn, useSeats } from './seats.js';
import './rooms.css';

function JoinByCode(): ReactElement {
  const text = useRoomText();
  const [typed, setTyped] = useState('');
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    if (codeIn(typed)) navigate(`/room/${codeIn(typed)}`);
  };
  return (
    <form className="row name-form" onSubmit={onSubmit}>
      <TextField
        label={text.code}
        value={typed}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        required
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit">{text.join}</Button>
    </form>
  );
}

function YourRooms(): ReactElement | null {
  const text = useRoomText();
  const { pages } = useText();
  const seats = Object.entries(useSeats());
  // An expired room is only left out: a rematch on another device may have given it more time.
  const links = seats.flatMap(([code, seat]) =>
    seat?.about && (seat.expiresAt ?? 0) > Date.now() ? (
      <Link key={code} className="button" href={`/room/${code}`}>
        {`${code} · ${text.modes[seat.about.mode]} · ${pages[seat.about.game]}`}
      </Link>
    ) : (
      []
    ),
  );
  return links.length === 0 ? null : (
    <>
      <h2>{text.yours}</h2>
      <div className="row">{links.reverse()}</div>
    </>
  );
}

export default function RoomsPage(): ReactElement {
  const text = useRoomText();
  return (
    <Page name="rooms">
      {hasServer() ? (
        <>
          <h2>{text.joinTitle}</h2>
          <JoinByCode />
          <NewRoom />
          <YourRooms />
        </>
      ) : (
        <p className="well empty">{text.noServer}</p>
      )}
    </Page>
  );
}
