import { serve } from '../../workers/serve.js';
import { AnalysisTasks } from './tasks.js';

serve(new AnalysisTasks());
