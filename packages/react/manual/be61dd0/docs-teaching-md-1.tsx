import { Diagram } from '@minado/react';

<Diagram rows={['.F.F.', '11211']} highlights={[{ x: 2, y: 0, color: 'green' }]} scale={2} />;
