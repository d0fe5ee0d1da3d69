globalThis.__webpack_nonce__ = 'bWluYWRv';
