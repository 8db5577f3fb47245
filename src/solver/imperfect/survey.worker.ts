import { serve } from '../../workers/serve.js';
import { Surveyor } from './survey.js';

serve(new Surveyor());
