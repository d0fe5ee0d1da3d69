export { type ConnectOptions, connectGame, type RemoteGame } from './connectGame.js';
