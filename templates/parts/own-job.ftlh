<#-- A model, what to do with it, and how much. It leads to a calculator with those inputs. -->
<#macro form own>
<section id="own-job" aria-labelledby="own-job-title">
<h2 id="own-job-title">Price your own job</h2>
<form>
<label class="field">Model <select name="model"><#list own.models as name><option<#if name == own.usual> selected</#if>>${name}</option></#list></select></label>
<label class="field">What to do with it <select name="job">
<#list own.jobs as job><option value="${root}${job.href}" data-key="${job.key}" data-label="${job.label}" data-usual="${job.usual}">${job.title}</option>
</#list></select></label>
<label class="field"><span>${own.jobs[0].label}</span> <input name="amount" placeholder="${own.jobs[0].usual}" autocomplete="off"></label>
<button class="button">See the cost</button>
</form>
<p><a href="${root}${own.index}">Compare all models</a> · <a href="${root}scenarios/index.html">Search the site</a></p>
<script defer src="${root}assets/js/own-job.js"></script>
</section>
</#macro>
