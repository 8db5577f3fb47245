import { serve } from '../workers/serve.js';
import { Session } from './session.js';

serve(new Session());
