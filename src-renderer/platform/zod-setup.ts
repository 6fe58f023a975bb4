import { config } from 'zod';

// The content security policy forbids the code that zod would otherwise compile. Import this before any schema.
config({ jitless: true });
